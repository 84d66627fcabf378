// Command prepare writes Java's assets into a folder. It runs in the language's own.
//
//	prepare FOLDER
package main

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"io/fs"
	"log"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"gridyard/web/src/languages/java/internal/api"
	"gridyard/web/src/languages/java/internal/classfile"
	"gridyard/web/src/languages/java/internal/translate"
)

const toolchain = "../../../node_modules/@wasm-oj/toolchain-java/assets/java-teavm-0.13.1."

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	log.SetFlags(0)
	folder := os.Args[1]
	for name, content := range map[string][]byte{
		"javac.wasm":   withoutCustomSections(must(os.ReadFile(toolchain + "compiler.wasm"))),
		"api.bin":      must(api.Stubs(bytes.NewReader(must(os.ReadFile("api.json.gz"))))).Bytes(),
		"borrowed.bin": borrowedClasses().Bytes(),
		"library.json": must(json.Marshal(librarySources())),
	} {
		must(0, os.WriteFile(filepath.Join(folder, name), content, 0o644))
	}
	build := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w",
		"-o", filepath.Join(folder, "translator.wasm"), "./internal/translator")
	build.Env, build.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	must(0, build.Run())
}

// withoutCustomSections drops a module's names and debugging information.
func withoutCustomSections(module []byte) []byte {
	kept := slices.Clone(module[:8])
	for rest := module[8:]; len(rest) > 0; {
		size, sizeLength := binary.Uvarint(rest[1:])
		end := 1 + sizeLength + int(size)
		if rest[0] != 0 {
			kept = append(kept, rest[:end]...)
		}
		rest = rest[end:]
	}
	return kept
}

// borrowedClasses returns those of TeaVM's that library/borrowed.txt names, with the classes nested in them.
func borrowedClasses() classfile.Archive {
	var patterns []string
	for line := range strings.Lines(string(must(os.ReadFile("library/borrowed.txt")))) {
		line, _, _ = strings.Cut(line, "#")
		patterns = append(patterns, strings.Fields(line)...)
	}
	classes := classfile.ReadArchive(must(os.ReadFile(toolchain + "runtime-classlib.bin")))
	maps.DeleteFunc(classes, func(file string, _ []byte) bool {
		outer, _, _ := strings.Cut(translate.JavaName(strings.TrimSuffix(file, ".class")), "$")
		return !slices.ContainsFunc(patterns, func(pattern string) bool { return must(path.Match("java/"+pattern, outer)) })
	})
	return classes
}

// librarySources are compiled in the browser, since Node 20 cannot run this javac.
func librarySources() map[string]string {
	sources := map[string]string{}
	for _, name := range must(fs.Glob(os.DirFS("."), "library/*/*.java")) {
		sources[name] = string(must(os.ReadFile(name)))
	}
	return sources
}
