# Runs a program on every board of one problem and prints a line per board.
# In your program's folder, with gridyard-tests unzipped into it:
#   .\gridyard-tests\run.ps1 PROBLEM .\a.exe
#   .\gridyard-tests\run.ps1 PROBLEM java Main
# There is no param block, so that options such as -cp reach the program.

$ErrorActionPreference = 'Stop'
$patience = 3 # time-outs in a row that end the run
$printable = 600 # bytes of the largest board that is printed
$startFailure = "ClassNotFoundException|find or load main class|Main method (not|is not|must)|find main\(|no main manifest|wrong name:|UnsupportedClassVersion|(access|corrupt) jarfile|create the Java Virtual|compilation failed|can't open file|Cannot find module"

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

# Serves all three pipes at once, so that none can block the others.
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
                return @{ Status = $process.ExitCode; Stdout = $stdout.Text; Stderr = $stderr.Text; Time = $clock.Elapsed.TotalSeconds }
            }
        }
        @{ Late = $true; Time = $clock.Elapsed.TotalSeconds }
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

# The part of a board's line that follows its name.
function Get-Result($run) {
    if ($run.Late) { return 'timeout' }
    if ($run.Status -ne 0) { return "crash $(Get-Cause $run)" }
    "output $((Get-Tail (Get-OneLine $run.Stdout) 120).Trim())".Trim()
}

# Returns nothing if there is no such program.
function New-Start($command, $folder) {
    Push-Location -LiteralPath $folder
    $program = Get-Command $command[0] -CommandType Application -ErrorAction SilentlyContinue | Select-Object -First 1
    Pop-Location
    if (-not $program) { return }
    $start = New-Object Diagnostics.ProcessStartInfo
    $start.FileName = $program.Path
    $start.Arguments = @($command | Select-Object -Skip 1 | ForEach-Object { Format-Argument $_ }) -join ' '
    $start.WorkingDirectory = $folder
    $start.UseShellExecute = $false
    $start.RedirectStandardInput = $start.RedirectStandardOutput = $start.RedirectStandardError = $true
    $start
}

# Returns the way to start the program and its first run, or a complaint if it never began.
function Invoke-FirstBoard($command, $folder, $board, $seconds) {
    $start = New-Start $command $folder
    if (-not $start) { return @{ Complaint = "$($command[0]): no such program (one in this folder is written .\NAME)" } }
    $run = Invoke-Program $start $board $seconds
    $missingLibrary = $run.Status -eq -1073741515
    if ($missingLibrary) { return @{ Complaint = "$($start.FileName): a DLL that it needs is not on the PATH" } }
    if ($run.Status) {
        # Java translates its messages, so ask for them again in English.
        $english = New-Start $command $folder
        $english.EnvironmentVariables['_JAVA_OPTIONS'] = "$env:_JAVA_OPTIONS -Duser.language=en"
        if ($run.Status -in 126, 127, 9009 -or (Invoke-Program $english $board $seconds).Stderr -match $startFailure) {
            return @{ Complaint = "$command`n$($run.Stderr)" }
        }
    }
    @{ Start = $start; Run = $run }
}

function Get-Board($problem, [int]$number) { [IO.Path]::Combine($PSScriptRoot, $problem, $number.ToString('000') + '.in') }
function Get-Answer($board) { [IO.File]::ReadAllText([IO.Path]::ChangeExtension($board, 'out')).Trim() }

function Write-Times($runs, $allowed) {
    $slowest = $runs | Sort-Object { $_.Time } | Select-Object -Last 1
    $stopped = if ($slowest.Late) { 'stopped after ' }
    $time = $slowest.Time.ToString('0.00', [Globalization.CultureInfo]::InvariantCulture)
    "Slowest board: $($slowest.Name), $stopped$time s. A judge allows $allowed s."
    $over = @($runs | Where-Object { $_.Time -gt $allowed }).Count
    if ($over) { "Over that limit: $over of $($runs.Count)." }
}

function Write-Failure($run) {
    ''
    "First failing board: $($run.Name)"
    if ([IO.FileInfo]::new($run.Board).Length -le $printable) { [IO.File]::ReadAllLines($run.Board) }
    else { "It is in $($run.Board)" }
    "Right answer: $(Get-Answer $run.Board)"
    "Your program: $($run.Result -replace '^output$', 'no output' -replace '^output ')"
}

$problems = @(Get-ChildItem -LiteralPath $PSScriptRoot -Name | Where-Object { [IO.File]::Exists((Get-Board $_ 1)) })
if (-not $problems) { Stop-Run "no boards in $PSScriptRoot; keep run.ps1 in the unzipped folder" }
if ($args.Count -lt 2 -or $args[0] -notin $problems) {
    Stop-Run "usage: run.ps1 $($problems -join '|') COMMAND [ARGUMENT...]"
}
$problem = $args[0].ToLowerInvariant()
$command = @($args | Select-Object -Skip 1)
$seconds = 10
if ($env:GRIDYARD_SECONDS) { $seconds = $env:GRIDYARD_SECONDS -as [int] }
if ($seconds -lt 1) { Stop-Run 'GRIDYARD_SECONDS must be a whole number above 0' }
$allowed = switch -Regex ($command[0] -replace '^.*[\\/]|\.exe$') {
    '^java$' { 5 }
    '^python|^pypy|^py$|\.py$' { 8 }
    default { 2 }
}

# In a UTF-8 console, Windows PowerShell would put a byte order mark before every board.
if ([Console]::InputEncoding.GetPreamble().Length -gt 0) { [Console]::InputEncoding = [Text.UTF8Encoding]::new($false) }

$first = Invoke-FirstBoard $command $PWD.ProviderPath (Get-Board $problem 1) $seconds
# From inside the pack, the program may be in the folder that holds the pack.
if ($first.Complaint -and $PWD.ProviderPath -eq $PSScriptRoot) {
    $above = Invoke-FirstBoard $command ([IO.Path]::GetDirectoryName($PSScriptRoot)) (Get-Board $problem 1) $seconds
    if (-not $above.Complaint) { $first = $above }
}
if ($first.Complaint) { Stop-Run "cannot start $($first.Complaint)" }

$runs = @()
$late = 0
for ($number = 1; [IO.File]::Exists(($board = Get-Board $problem $number)); $number++) {
    $run = if ($number -eq 1) { $first.Run } else { Invoke-Program $first.Start $board $seconds }
    $name = "$problem-$([IO.Path]::GetFileNameWithoutExtension($board))"
    $result = Get-Result $run
    "${name}: $result"
    $runs += @{ Name = $name; Board = $board; Result = $result; Time = $run.Time; Late = $run.Late }
    $late = if ($run.Late) { $late + 1 } else { 0 }
    if ($late -eq $patience) {
        "Stopped after $patience time-outs in a row."
        break
    }
}

$failed = @($runs | Where-Object { $_.Result -cne "output $(Get-Answer $_.Board)" })
"$($runs.Count - $failed.Count) of $($runs.Count) right."
if ($failed.Count -eq $runs.Count) { 'Does the program read standard input, and flush what it prints?' }
Write-Times $runs $allowed
"Paste all this into Gridyard's Check code."
if ($failed) { Write-Failure $failed[0] }
exit [int]($failed.Count -gt 0)
