# Runs a program on every board of one problem and prints a line per board.
#   .\run.ps1 lab .\a.exe
#   .\run.ps1 tetromino java Main
# There is no param block, so that options such as -cp reach the program.

$ErrorActionPreference = 'Stop'
$patience = 3 # time-outs in a row that end the run
$startFailure = "ClassNotFoundException|find or load main class|wrong name:|UnsupportedClassVersion|access jarfile|compilation failed|can't open file|Cannot find module"

function Stop-Run($message) {
    [Console]::Error.WriteLine("run.ps1: $message")
    exit 2
}

# Windows PowerShell takes a process's arguments only as one string.
function Format-Argument([string]$text) {
    if ($text -match '^[^\s"]+$') { return $text }
    '"' + ($text -replace '(\\*)"', '$1$1\"' -replace '(\\+)$', '$1$1') + '"'
}

function Get-OneLine([string]$text) { ($text -replace '[\x00-\x20]+', ' ').Trim() }
function Get-Head([string]$text, $count) { $text.Substring(0, [Math]::Min($count, $text.Length)) }
function Get-Tail([string]$text, $count) { $text.Substring([Math]::Max(0, $text.Length - $count)) }

function Stop-Tree($process) {
    if ($env:OS -eq 'Windows_NT') { cmd /c "taskkill /T /F /PID $($process.Id) >nul 2>&1" }
    else { $process.Kill($true) }
}

function New-Drain($reader) {
    $buffer = New-Object char[] 65536
    @{ Reader = $reader; Buffer = $buffer; Text = ''; Task = $reader.ReadAsync($buffer, 0, $buffer.Length) }
}

# Only the end of a stream is kept, so a flood cannot fill the memory.
function Update-Drain($drain) {
    if (-not $drain.Task -or -not $drain.Task.IsCompleted) { return }
    $count = $drain.Task.Result
    $drain.Task = $null
    if ($count -eq 0) { return }
    $drain.Text += [string]::new($drain.Buffer, 0, $count)
    if ($drain.Text.Length -gt 400000) { $drain.Text = Get-Tail ($drain.Text -replace '\s{2,}', "`n") 200000 }
    $drain.Task = $drain.Reader.ReadAsync($drain.Buffer, 0, $drain.Buffer.Length)
}

# Serves all three pipes at once, so that none can block the others. Returns nothing on a time-out.
function Invoke-Program($start, $board, $seconds) {
    $bytes = [IO.File]::ReadAllBytes($board)
    try { $process = [Diagnostics.Process]::Start($start) }
    catch { Stop-Run "cannot start $($start.FileName): $($_.Exception.GetBaseException().Message)" }
    try {
        $clock = [Diagnostics.Stopwatch]::StartNew()
        $stdin = $process.StandardInput.BaseStream
        $writing = $stdin.WriteAsync($bytes, 0, $bytes.Length)
        $stdout = New-Drain $process.StandardOutput
        $stderr = New-Drain $process.StandardError
        while ($clock.Elapsed.TotalSeconds -lt $seconds) {
            if ($writing -and $writing.IsCompleted) {
                $writing = $null
                try { $stdin.Close() } catch [IO.IOException] { } # it need not read all its input
            }
            Update-Drain $stdout
            Update-Drain $stderr
            $pending = [Threading.Tasks.Task[]]@($writing, $stdout.Task, $stderr.Task | Where-Object { $_ })
            if ($pending.Count -gt 0) { [void][Threading.Tasks.Task]::WaitAny($pending, 100) }
            elseif ($process.WaitForExit(100)) {
                return @{ Status = $process.ExitCode; Stdout = $stdout.Text; Stderr = $stderr.Text }
            }
        }
    }
    finally {
        if (-not $process.HasExited) { Stop-Tree $process }
        $process.Dispose()
    }
}

# A Java exception with its place in the program, else the last error message, else the exit code.
function Get-Cause($run) {
    if ($run.Stderr -match 'Exception in thread "[^"]*" (.*)') {
        $thrown = Get-Head (Get-OneLine $Matches[1]) 120
        if ($run.Stderr -match '(?m)^\s*at (?!java\.|jdk\.|sun\.).*\((.*)\)') { return "$thrown at $($Matches[1])" }
        return $thrown
    }
    $lines = @($run.Stderr -split '\n' -match '\S' -notmatch '^\s*at ')
    $messages = @($lines -cmatch 'Error|Exception|what\(\)|Assertion|^panic')
    if ($messages) { return Get-Head (Get-OneLine $messages[-1]) 120 }
    switch ($run.Status) {
        139 { return 'Segmentation fault' }
        -1073741819 { return 'Access violation' }
        -1073741571 { return 'Stack overflow' }
    }
    if ($lines) { return "exit code $($run.Status): $(Get-Head (Get-OneLine $lines[-1]) 120)" }
    "exit code $($run.Status)"
}

if ($args.Count -lt 2 -or $args[0] -notin 'lab', 'tetromino') {
    Stop-Run 'usage: .\run.ps1 lab|tetromino COMMAND [ARGUMENT...]'
}
$problem = $args[0].ToLowerInvariant()
$seconds = 10
if ($env:GRIDYARD_SECONDS) { $seconds = $env:GRIDYARD_SECONDS -as [int] }
if ($seconds -lt 1) { Stop-Run 'GRIDYARD_SECONDS must be a whole number above 0' }
$folder = [IO.Path]::Combine($PSScriptRoot, $problem)
if (-not [IO.File]::Exists([IO.Path]::Combine($folder, '001.in'))) {
    Stop-Run "no boards in $folder; keep run.ps1 in the unzipped folder"
}
$program = Get-Command $args[1] -CommandType Application -ErrorAction SilentlyContinue | Select-Object -First 1
if (-not $program) { Stop-Run "cannot start $($args[1]): no such program (one in this folder is written .\NAME)" }

$start = New-Object Diagnostics.ProcessStartInfo
$start.FileName = $program.Path
$start.Arguments = @($args | Select-Object -Skip 2 | ForEach-Object { Format-Argument $_ }) -join ' '
$start.WorkingDirectory = $PWD.ProviderPath
$start.UseShellExecute = $false
$start.RedirectStandardInput = $start.RedirectStandardOutput = $start.RedirectStandardError = $true

# In a UTF-8 console, Windows PowerShell would put a byte order mark before every board.
if ([Console]::InputEncoding.GetPreamble().Length -gt 0) { [Console]::InputEncoding = [Text.UTF8Encoding]::new($false) }

$tried = $right = $late = 0
foreach ($board in [IO.Directory]::GetFiles($folder, '???.in') | Sort-Object) {
    $name = "$problem-$([IO.Path]::GetFileNameWithoutExtension($board))"
    $tried++
    $run = Invoke-Program $start $board $seconds
    if (-not $run) {
        "${name}: timeout"
        if (++$late -lt $patience) { continue }
        "Stopped after $patience time-outs in a row."
        break
    }
    $late = 0

    if ($run.Status -ne 0) {
        $missingLibrary = $run.Status -eq -1073741515
        if ($missingLibrary) { Stop-Run "cannot start $($start.FileName): a DLL that it needs is not on the PATH" }
        if ($tried -eq 1 -and ($run.Status -in 126, 127, 9009 -or $run.Stderr -match $startFailure)) {
            Stop-Run "cannot start: $($start.FileName) $($start.Arguments)`n$($run.Stderr)"
        }
        "${name}: crash $(Get-Cause $run)"
        continue
    }

    $output = (Get-Tail (Get-OneLine $run.Stdout) 120).Trim()
    "${name}: output $output".Trim()
    if ($output -ceq [IO.File]::ReadAllText([IO.Path]::ChangeExtension($board, 'out')).Trim()) { $right++ }
}

"$right of $tried right."
if ($right -eq 0) { 'Does the program read standard input, and flush what it prints?' }
"Paste all this into Gridyard's Check code."
exit [int]($right -ne $tried)
