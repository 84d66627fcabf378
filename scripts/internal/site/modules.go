package site

import (
	"encoding/json"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// modules names the files that the hosted page starts with.
type modules struct {
	script, styles string
	imports        []string // what the script imports at once
	korean         []string // what a Korean visitor loads as well
}

// A metafile is esbuild's account of its outputs, by their paths.
type metafile struct {
	Outputs map[string]struct {
		EntryPoint, CSSBundle string
		Imports               []struct{ Path, Kind string }
	}
}

var dynamicImport = regexp.MustCompile(`import\("\./([^"]+)"\)`)

// addModules adds the page as ES modules, with a part of its own for each import().
func (f files) addModules(constants map[string]any) (m modules, err error) {
	_, draft, err := split(constants, nil)
	if err != nil {
		return m, err
	}
	outputs, meta, err := split(constants, draft.parts())
	if err != nil {
		return m, err
	}

	for name, output := range meta.Outputs {
		switch {
		case output.EntryPoint == pageEntry:
			m.script, m.styles, m.imports = name, output.CSSBundle, meta.imports(name)
		case strings.HasSuffix(output.EntryPoint, ".ko.ts") || strings.Contains(output.EntryPoint, "/ko/"):
			m.korean = append(m.korean, name)
		}
	}
	f[m.styles] = outputs[m.styles] // It holds the styles of every part.
	for name, content := range outputs {
		if path.Ext(name) == ".js" {
			f[name] = dynamicImport.ReplaceAllFunc(content, func(call []byte) []byte {
				part := path.Join(path.Dir(name), string(dynamicImport.FindSubmatch(call)[1]))
				return fmt.Appendf(nil, "importPart(%s,()=>%s)", meta.filesOf(part, m.imports), call)
			})
		}
	}
	return m, nil
}

// split builds the page, and returns its files by their names in the site.
//
// esbuild makes a chunk for each set of parts that share some code, which would cut the page's own
// code into dozens. So each of the parts is made to import the whole page, which then stays in one.
func split(constants map[string]any, parts []string) (out files, meta metafile, err error) {
	root, err := os.Getwd()
	if err != nil {
		return nil, meta, err
	}
	importPage := func(file api.OnLoadArgs) (api.OnLoadResult, error) {
		if name, _ := filepath.Rel(root, file.Path); !slices.Contains(parts, filepath.ToSlash(name)) {
			return api.OnLoadResult{}, nil
		}
		source, err := os.ReadFile(file.Path)
		text := fmt.Sprintf("%s\nimport %q;", source, filepath.Join(root, pageEntry))
		return api.OnLoadResult{Contents: &text, Loader: api.LoaderDefault}, err
	}
	result, err := build(pageEntry, constants, func(options *api.BuildOptions) {
		options.Format, options.Splitting, options.Metafile = api.FormatESModule, true, true
		options.EntryNames, options.ChunkNames = "assets/page-[hash]", "assets/part-[hash]"
		options.Plugins = append(options.Plugins, api.Plugin{Name: "whole page", Setup: func(b api.PluginBuild) {
			b.OnLoad(api.OnLoadOptions{Filter: `\.tsx?$`}, importPage)
		}})
	})
	if err != nil {
		return nil, meta, err
	}
	out = files{}
	for _, file := range result.OutputFiles {
		out["assets/"+filepath.Base(file.Path)] = file.Contents
	}
	return out, meta, json.Unmarshal([]byte(strings.ReplaceAll(result.Metafile, Folder+"/", "")), &meta)
}

// parts returns the sources that the page loads by import().
func (meta metafile) parts() (sources []string) {
	for _, output := range meta.Outputs {
		if output.EntryPoint != "" && output.EntryPoint != pageEntry {
			sources = append(sources, output.EntryPoint)
		}
	}
	return sources
}

// imports returns the files that a file needs before it runs. esbuild lists the indirect ones too.
func (meta metafile) imports(name string) (names []string) {
	for _, imported := range meta.Outputs[name].Imports {
		if imported.Kind == "import-statement" {
			names = append(names, imported.Path)
		}
	}
	return names
}

// filesOf lists, as JavaScript, the files of a part that the page does not have yet.
func (meta metafile) filesOf(part string, loaded []string) []byte {
	var names []string
	for _, name := range append(meta.imports(part), part) {
		if !slices.Contains(loaded, name) {
			names = append(names, path.Base(name))
		}
	}
	list, _ := json.Marshal(names) // strings always marshal
	return list
}
