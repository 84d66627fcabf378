package main

import (
	"os"
	"testing"
)

func TestGeneratedFileIsCurrent(t *testing.T) {
	want, err := typeScript("../..")
	if err != nil {
		t.Fatal(err)
	}
	if got, _ := os.ReadFile("../../" + target); string(got) != want {
		t.Errorf("%s is stale: run `go generate ./...`", target)
	}
}
