package site

import (
	"encoding/json"
	"fmt"
	"path/filepath"

	"github.com/evanw/esbuild/pkg/api"
)

// A bundled entry point is its script and the styles that it imports.
type bundled struct{ script, styles []byte }

// bundle compiles an entry point to one classic script. The constants are declared in the build.d.ts files.
func bundle(entry string, constants map[string]any, adjust ...func(*api.BuildOptions)) (bundled, error) {
	result, err := build(entry, constants, adjust...)
	var out bundled
	for _, file := range result.OutputFiles {
		if filepath.Ext(file.Path) == ".css" {
			out.styles = file.Contents
		} else {
			out.script = file.Contents
		}
	}
	return out, err
}

func build(entry string, constants map[string]any, adjust ...func(*api.BuildOptions)) (api.BuildResult, error) {
	options := api.BuildOptions{
		EntryPoints:       []string{entry},
		Outdir:            Folder,
		Bundle:            true,
		Format:            api.FormatIIFE,
		Target:            api.ES2023,
		Charset:           api.CharsetUTF8,
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
		LogLevel:          api.LogLevelWarning,
		Loader:            map[string]api.Loader{".svg": api.LoaderDataURL},
		Define:            map[string]string{},
	}
	if entry == pageEntry {
		// Plain calls for JSX and plain assignments for class fields keep the page within its size budget.
		options.TsconfigRaw = `{"compilerOptions": {"jsx": "react", "jsxFactory": "h", "jsxFragmentFactory": "Fragment",
			"useDefineForClassFields": false, "verbatimModuleSyntax": true}}`
		options.Inject = []string{"web/src/jsx.ts"}
	}
	for name, value := range constants {
		literal, _ := json.Marshal(value) // plain data always marshals
		options.Define[name] = string(literal)
	}
	for _, change := range adjust {
		change(&options)
	}
	result := api.Build(options)
	if len(result.Errors) > 0 {
		return result, fmt.Errorf("%s does not bundle", entry)
	}
	return result, nil
}

// withGoGlue lets a script import Go's glue. It comes from GOROOT, so that it always matches the compiler.
func withGoGlue(options *api.BuildOptions) {
	// Without Go, the import does not resolve, and the bundler says so.
	goRoot, _ := goTool("env", "GOROOT")
	options.Alias = map[string]string{"go-wasm-exec": filepath.Join(goRoot, "lib/wasm/wasm_exec.js")}
}

func bundleWorker() ([]byte, error) {
	worker, err := bundle("web/src/engine/worker.ts", nil, withGoGlue)
	return worker.script, err
}
