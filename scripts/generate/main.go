// Command generate writes the TypeScript view of Go's operations, codes and limits.
//
//	generate ROOT
package main

import (
	"log"
	"os"
	"path/filepath"
)

const target = "web/src/engine/generated.ts"

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: generate ROOT")
	}
	source, err := typeScript(os.Args[1])
	if err == nil {
		err = os.WriteFile(filepath.Join(os.Args[1], target), []byte(source), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}
