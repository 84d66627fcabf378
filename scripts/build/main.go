// Command build writes the static site to dist/site. Run it from the project's root.
// SITE_URL, if set, is the address that shared links point to.
package main

import (
	"log"

	"gridyard/scripts/internal/site"
)

func main() {
	log.SetFlags(0)
	if err := site.Build(); err != nil {
		log.Fatal(err)
	}
}
