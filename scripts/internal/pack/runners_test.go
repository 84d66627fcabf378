package pack

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

// quickStart spares a short-lived compiler the optimising JIT.
const quickStart = "-XX:TieredStopAtLevel=1"

var boardLine = regexp.MustCompile(`(?m)^(lab|tetromino)-\d+:.*$`)

// project is a learner's folder, with a space in its path and the runners unzipped into it.
type project struct {
	*testing.T
	dir string
}

func newProject(t *testing.T, tool string) project {
	if _, err := exec.LookPath(tool); err != nil {
		t.Skipf("%s is not installed", tool)
	}
	t.Parallel()
	p := project{t, filepath.Join(t.TempDir(), "my project")}
	for _, f := range must(runnerFiles()) {
		p.write(folder+"/"+f.name, string(f.data))
	}
	return p
}

func (p project) write(name, text string) {
	path := filepath.Join(p.dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		p.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		p.Fatal(err)
	}
}

// boards writes stand-in boards, which tell the test programs how to behave.
func (p project) boards(problem, answer string, inputs ...string) {
	for i, input := range inputs {
		stem := fmt.Sprintf("%s/%s/%03d", folder, problem, i+1)
		p.write(stem+".in", input+"\n")
		p.write(stem+".out", answer+"\n")
	}
}

// run returns all that a command prints, and fails the test unless it exits with status.
func (p project) run(status int, typed string, command ...string) string {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.Context(), time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	cmd.Dir, cmd.Stdin, cmd.WaitDelay = p.dir, strings.NewReader(typed), time.Second
	cmd.Env = append(os.Environ(), "GRIDYARD_SECONDS=3", "LC_ALL=C.UTF-8")
	output, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != status {
		p.Fatalf("%q: %v, want status %d\n%s", command, err, status, output)
	}
	return string(output)
}

func (p project) wantLines(output string, want ...string) {
	p.Helper()
	if got := boardLine.FindAllString(output, -1); !slices.Equal(got, want) {
		p.Errorf("got:\n%s\nwant:\n%s", output, strings.Join(want, "\n"))
	}
}

func (p project) wantError(output, cause string) {
	p.Helper()
	p.wantLines(output)
	if !strings.Contains(output, cause) {
		p.Errorf("%q is missing from:\n%s", cause, output)
	}
}

func TestShellRunner(t *testing.T) {
	testScript(newProject(t, "sh"), "sh", folder+"/run.sh")
}

func TestPowerShellRunner(t *testing.T) {
	testScript(newProject(t, "pwsh"), "pwsh", "-NoProfile", "-File", folder+"/run.ps1")
}

func testScript(p project, runner ...string) {
	run := func(status int, args ...string) string { return p.run(status, "", slices.Concat(runner, args)...) }
	p.write("my program.sh", string(must(os.ReadFile("testdata/program.sh"))))
	megabyte := strings.Repeat("\n1000 1000", 100_000)

	p.boards("lab", "27", "right", "spaced", "silent"+megabyte, "flood"+megabyte, "throw", "exit", "hang", "right")
	p.wantLines(run(1, "lab", "sh", "my program.sh"),
		"lab-001: output 27",
		"lab-002: output a b 27",
		"lab-003: output",
		"lab-004: output "+strings.Repeat("1000 ", 23)+"12345",
		"lab-005: crash java.lang.ArrayIndexOutOfBoundsException: 5 at Main.java:12",
		"lab-006: crash exit code 3",
		"lab-007: timeout",
		"lab-008: output 27")

	p.boards("tetromino", "27", "right")
	p.wantLines(run(0, "tetromino", "sh", "my program.sh"), "tetromino-001: output 27")
	p.wantError(run(2, "lab", "./absent"), "cannot start")
	p.wantError(run(2, "lab", "sh", "-c", "exec ./absent"), "cannot start")
	p.wantError(run(2, "maze", "sh"), "usage")
}

func TestJavaRunnerAmongCompiledClasses(t *testing.T) {
	p := newProject(t, "javac")
	p.write("src/week1/Check.java", "package week1;"+string(must(embedded.ReadFile("files/Check.java"))))
	p.write("src/week1/Moody.java", strings.ReplaceAll(string(must(os.ReadFile("testdata/Moody.java"))), "Moody", "P14502_연구소"))
	p.write("src/week1/Path.java", `package week1; class Path {
		public static void main(String[] args) throws Exception { new java.io.FileReader("boards"); } }`)
	p.run(0, "", "javac", "-J"+quickStart, "--release", "8", "-encoding", "UTF-8", "-d", "bin",
		"src/week1/Check.java", "src/week1/Moody.java", "src/week1/Path.java")

	p.boards("tetromino", "27", "right")
	p.boards("lab", "27", "right", "exit", "unflushed", "flood", "overflow", "hang", "right")
	p.wantLines(p.run(1, "1\n", "java", "-cp", "bin", "week1.Check"),
		"lab-001: output 27",
		"lab-002: output 27",
		"lab-003: output",
		"lab-004: output "+strings.Repeat("1000 ", 23)+"12345",
		"lab-005: crash java.lang.StackOverflowError at Moody.java:10",
		"lab-006: timeout",
		"lab-007: output 27")
	p.wantError(p.run(2, "", "java", "-cp", "bin", "week1.Check", "lab", "Path"), "Comment out that line")
}

func TestJavaRunnerFromSourceFindsTheProblem(t *testing.T) {
	p := newProject(t, "javac")
	p.write("Moody.java", string(must(os.ReadFile("testdata/Moody.java"))))
	p.boards("lab", "9", "right")
	p.boards("tetromino", "27", "right", "right", "right")
	p.wantLines(p.run(0, "", "java", quickStart, folder+"/Check.java"),
		"tetromino-001: output 27", "tetromino-002: output 27", "tetromino-003: output 27")
}
