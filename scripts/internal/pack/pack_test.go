package pack

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"regexp"
	"testing"
	"unicode"

	"gridyard/solver/boardtext"
	"gridyard/solver/problems"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestZipHoldsEveryBoardAndTheRunners(t *testing.T) {
	data := must(Zip())
	reader := must(zip.NewReader(bytes.NewReader(data), int64(len(data))))
	read := func(name string) string { return string(must(fs.ReadFile(reader, "gridyard-tests/"+name))) }

	others := []string{"Check.java", "README.txt", "class-names.txt", "run.ps1", "run.sh"}
	for _, name := range others {
		if read(name) == "" {
			t.Errorf("%s is empty", name)
		}
	}
	if mode := must(fs.Stat(reader, "gridyard-tests/run.sh")).Mode(); mode.Perm() != 0o755 {
		t.Errorf("run.sh has mode %v", mode)
	}

	want := len(others)
	for _, record := range problems.All {
		problem := record.Checker()
		want += 2 * len(problem.Cases)
		for i, c := range problem.Cases {
			test, stem := problem.Trial(c.Build()), fmt.Sprintf("%s/%03d", record.ID, i+1)
			if read(stem+".in") != boardtext.Write(test.Grid) || read(stem+".out") != fmt.Sprintln(test.Expected) {
				t.Errorf("%s is not case %d", stem, i)
			}
		}
	}
	if len(reader.File) != want {
		t.Errorf("%d files, want %d", len(reader.File), want)
	}
}

func TestZipIsSmallAndReproducible(t *testing.T) {
	data := must(Zip())
	if len(data) > 250_000 {
		t.Errorf("the zip has %d bytes", len(data))
	}
	if !bytes.Equal(data, must(Zip())) {
		t.Error("two builds differ")
	}
}

func TestSourcesLeaveTheProblemsToTheirRecords(t *testing.T) {
	for _, f := range append(must(runnerFiles()), file{"readme.tmpl", []byte(readmeSource)}) {
		for _, record := range problems.All {
			if regexp.MustCompile(`(?i)\b` + record.ID + `\b`).Match(f.data) {
				t.Errorf("%s names %s", f.name, record.ID)
			}
		}
	}
}

// javac and Windows PowerShell read a source in the local code page.
func TestRunnersAreASCII(t *testing.T) {
	for _, f := range must(runnerFiles()) {
		at := bytes.IndexFunc(f.data, func(r rune) bool { return r > unicode.MaxASCII })
		if at >= 0 {
			t.Errorf("%s is not ASCII at byte %d", f.name, at)
		}
	}
}
