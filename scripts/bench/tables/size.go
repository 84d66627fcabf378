//go:build js

package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"log"
	"os"
	"path/filepath"
)

func sizeTable() {
	printHead("Download", "File", "Gzipped", "Goal")
	printSize("The solvers' wasm", "dist/site/assets/*.wasm", 1000)
	printSize("The page's script", "dist/site/assets/page-*.js", 60)
}

func printSize(name, pattern string, maxKB int) {
	paths := must(filepath.Glob(pattern))
	if len(paths) == 0 {
		log.Fatalf("no file matches %s; run `make build` first", pattern)
	}
	size := 0
	for _, path := range paths {
		size += gzippedSize(must(os.ReadFile(path)))
	}
	printRow(name, kilobytes(size), verdict(fmt.Sprintf("at most %d KB", maxKB), size <= maxKB*1024))
}

func gzippedSize(content []byte) int {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	must(writer.Write(content))
	must(0, writer.Close())
	return packed.Len()
}
