package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"strconv"
	"strings"
)

// stringConstants finds every `Name Type = "text"` in the solvers and the bridge, which reflection
// cannot list. The keys are "import/path.Type" and the values are quoted.
func stringConstants(root string) (map[string][]string, error) {
	found := map[string][]string{}
	visit := func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path.Join(root, name), nil, 0)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if spec, ok := node.(*ast.ValueSpec); ok && len(spec.Values) == 1 {
				if literal, ok := spec.Values[0].(*ast.BasicLit); ok && literal.Kind == token.STRING {
					key := qualified(spec.Type, file, path.Join("gridyard", path.Dir(name)))
					found[key] = append(found[key], literal.Value)
				}
			}
		}
		return nil
	}
	for _, folder := range []string{"solver", "wasm"} {
		if err := fs.WalkDir(os.DirFS(root), folder, visit); err != nil {
			return nil, err
		}
	}
	return found, nil
}

func qualified(typeName ast.Expr, file *ast.File, ownPackage string) string {
	switch name := typeName.(type) {
	case *ast.Ident:
		return ownPackage + "." + name.Name
	case *ast.SelectorExpr:
		for _, imported := range file.Imports {
			if from, _ := strconv.Unquote(imported.Path.Value); path.Base(from) == name.X.(*ast.Ident).Name {
				return from + "." + name.Sel.Name
			}
		}
	}
	return ""
}
