// Package pack writes the test pack: every problem's test boards as files, with runners for
// programs that the page cannot run itself. See docs/test-pack.md.
package pack

import (
	"archive/zip"
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"time"

	"gridyard/solver/check"
	"gridyard/solver/problems"
)

const folder = "gridyard-tests"

// modified dates every entry, so that each build gives the same bytes.
var modified = time.Date(2025, time.January, 1, 0, 0, 0, 0, time.UTC)

//go:embed files
var embedded embed.FS

type file struct {
	name string
	data []byte
}

// Zip returns the test pack. The same sources give the same bytes.
func Zip() ([]byte, error) {
	files, err := runnerFiles()
	if err != nil {
		return nil, err
	}
	guide, err := readme(problems.All)
	if err != nil {
		return nil, err
	}
	files = append(files, guide, classNames(problems.All))
	for _, p := range problems.All {
		files = append(files, boardFiles(p.ID, p.Checker())...)
	}
	return archive(files)
}

// runnerFiles returns the three runners.
func runnerFiles() ([]file, error) {
	entries, err := embedded.ReadDir("files")
	if err != nil {
		return nil, err
	}
	var files []file
	for _, entry := range entries {
		data, err := embedded.ReadFile(path.Join("files", entry.Name()))
		if err != nil {
			return nil, err
		}
		files = append(files, file{entry.Name(), data})
	}
	return files, nil
}

func boardFiles(name string, problem check.Problem) []file {
	var files []file
	for i, c := range problem.Cases {
		test := problem.Trial(c.Build())
		stem := fmt.Sprintf("%s/%03d", name, i+1)
		files = append(files,
			file{stem + ".in", []byte(test.Text)},
			file{stem + ".out", fmt.Appendln(nil, test.Expected)})
	}
	return files
}

func archive(files []file) ([]byte, error) {
	var buffer bytes.Buffer
	writer := zip.NewWriter(&buffer)
	for _, f := range files {
		header := &zip.FileHeader{Name: path.Join(folder, f.name), Method: zip.Deflate, Modified: modified}
		header.SetMode(modeOf(f.name))
		entry, err := writer.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(f.data); err != nil {
			return nil, err
		}
	}
	if err := writer.Close(); err != nil {
		return nil, err
	}
	return buffer.Bytes(), nil
}

func modeOf(name string) fs.FileMode {
	if path.Ext(name) == ".sh" {
		return 0o755
	}
	return 0o644
}
