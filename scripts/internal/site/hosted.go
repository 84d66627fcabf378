package site

import (
	"html/template"
	"maps"
	"net/url"
	"os"
	"slices"
)

// addHostedPage adds index.html and the files that it loads.
func (f files) addHostedPage(p parts) error {
	const noticesName, packName = "third-party-notices.txt", "gridyard-tests.zip"
	f[noticesName] = p.notices
	f[packName] = p.pack
	constants, err := f.addRunner(p.runner)
	if err != nil {
		return err
	}
	// A host may add Content-Encoding to a file named .gz, and the browser would then unpack it before the page does.
	wasm, worker := f.addHashed("assets/solver.bin", gzipped(p.wasm)), f.addHashed("assets/worker.js", p.worker)
	icon := f.addHashed("assets/icon.svg", p.icon)
	maps.Copy(constants, map[string]any{
		"SITE_URL":    p.siteURL,
		"WASM_URL":    wasm,
		"WASM_SIZE":   len(f[wasm]),
		"CHECKER_URL": f.addHashed("assets/checker.bin", gzipped(p.checker)),
		"WORKER":      worker,
		"NOTICES_URL": noticesName,
		"PACK_URL":    packName,
	})
	app, err := f.addModules(constants)
	if err != nil {
		return err
	}
	preview, err := os.ReadFile("docs/screenshot.png")
	if err != nil {
		return err
	}
	previewURL := f.addHashed("assets/preview.png", preview)
	if base, _ := url.Parse(p.siteURL); p.siteURL != "" {
		previewURL = base.ResolveReference(&url.URL{Path: previewURL}).String()
	}
	f["index.html"], err = page{
		Policy:     policy("'self' "+hashSource(p.runner.frameScript), "'self'", "'self' blob:", "'self'"),
		Icon:       template.URL(icon),
		StylesURL:  app.styles,
		ScriptURL:  app.script,
		Preloads:   app.imports,
		SolverURL:  wasm,
		SiteURL:    p.siteURL,
		PreviewURL: previewURL,
	}.render()
	if err != nil {
		return err
	}
	return f.checkBudget(slices.Concat(app.imports, app.korean,
		[]string{"index.html", app.script, app.styles, icon, wasm, worker}))
}
