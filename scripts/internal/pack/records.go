package pack

import (
	"bytes"
	_ "embed"
	"fmt"
	"strings"
	"text/template"

	"gridyard/solver/problem"
)

//go:embed readme.tmpl
var readmeSource string

func readme(records []*problem.Record) (file, error) {
	var text bytes.Buffer
	err := template.Must(template.New("readme").Parse(readmeSource)).Execute(&text, records)
	return file{"README.txt", text.Bytes()}, err
}

// classNames lets Check.java tell the problem from a solution's name, and recognise the pack.
func classNames(records []*problem.Record) file {
	var text []byte
	for _, record := range records {
		text = fmt.Appendln(text, record.ID, strings.Join(record.ClassNames, " "))
	}
	return file{"class-names.txt", text}
}
