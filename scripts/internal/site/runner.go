package site

import (
	"fmt"
	"os"

	"github.com/evanw/esbuild/pkg/api"
)

// A runner is what both kinds of page need in order to run learners' JavaScript.
type runner struct{ frameScript, javascript []byte }

func bundleRunner() (runner, error) {
	frame, err := bundle("web/src/runner/frame.ts", nil)
	if err != nil {
		return runner{}, err
	}
	javascript, err := bundle("web/src/runner/javascript/worker.ts", nil)
	return runner{frame.script, javascript.script}, err
}

// frameDocument is the sandboxed frame. It inherits the page's policy, and its own takes the network away.
func (r runner) frameDocument() string {
	return fmt.Sprintf(`<meta http-equiv="Content-Security-Policy" content="default-src 'none'; `+
		`script-src %s 'wasm-unsafe-eval'; worker-src blob:"><script>%s</script>`, hashSource(r.frameScript), r.frameScript)
}

// addRunner adds the files that a hosted page fetches on first need, and returns the constants that lead to them.
func (f files) addRunner(r runner) (map[string]any, error) {
	python, err := f.addPython()
	return map[string]any{
		"FRAME_DOCUMENT": r.frameDocument(),
		"JAVASCRIPT_URL": f.addHashed("assets/javascript.js", r.javascript),
		"PYTHON_FILES":   python,
	}, err
}

// RunnerScript defines web/src/runner as the variable "runner", so that tests can drive it within the hosted page.
func RunnerScript() ([]byte, error) {
	r, err := bundleRunner()
	if err != nil {
		return nil, err
	}
	constants, err := files{}.addRunner(r)
	if err != nil {
		return nil, err
	}
	out, err := bundle("web/src/runner/index.ts", constants, func(options *api.BuildOptions) {
		options.GlobalName = "runner"
	})
	return out.script, err
}

// A download has its size, so that the page can show progress however the host compresses it.
type download struct {
	URL  string `json:"url"`
	Size int    `json:"size"`
}

// addPython adds the worker, the interpreter and its standard library, and lists them in that order.
func (f files) addPython() ([]download, error) {
	worker, err := bundle("web/src/runner/python/worker.ts", nil, func(options *api.BuildOptions) {
		options.Loader[".py"] = api.LoaderText
		// Pyodide's glue also serves Node, and expects to be a module.
		options.External = []string{"node:*", "ws"}
		options.Define["import.meta.url"] = `"https://python.invalid/"`
		options.LogLevel = api.LogLevelError
	})
	if err != nil {
		return nil, err
	}
	list := []download{{f.addHashed("python/worker.js", worker.script), len(worker.script)}}
	for _, name := range []string{"pyodide.asm.wasm", "python_stdlib.zip"} {
		content, err := os.ReadFile("web/node_modules/pyodide/" + name)
		if err != nil {
			return nil, err
		}
		list = append(list, download{f.addHashed("python/"+name, content), len(content)})
	}
	return list, nil
}
