// Command runnerscript prints the page's program runner as a script of its own, for the browser tests.
package main

import (
	"log"
	"os"

	"gridyard/scripts/internal/site"
)

func main() {
	script, err := site.RunnerScript()
	if err == nil {
		_, err = os.Stdout.Write(script)
	}
	if err != nil {
		log.Fatal(err)
	}
}
