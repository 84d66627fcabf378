// Command serve serves dist/site on loopback. With -watch it rebuilds when a source changes.
package main

import (
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"

	"gridyard/scripts/internal/site"
)

func main() {
	log.SetFlags(0)
	port := flag.String("port", "8080", "the port to listen on; 0 picks a free one")
	watch := flag.Bool("watch", false, "rebuild when a source changes")
	flag.Parse()

	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", *port))
	if err != nil {
		log.Fatalf("Cannot serve on port %s (%v). Choose another, as in: make run PORT=8081", *port, err)
	}
	if *watch {
		go rebuildOnChange()
	}
	fmt.Printf("Gridyard is at http://%s/\n", listener.Addr())
	files := http.FileServer(http.Dir(site.Folder))
	log.Fatal(http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache")
		files.ServeHTTP(w, r)
	})))
}
