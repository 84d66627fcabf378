package site

import (
	"html/template"
	"maps"
	"net/url"
	"os"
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
	maps.Copy(constants, map[string]any{
		"SITE_URL":    p.siteURL,
		"WASM_URL":    f.addHashed("assets/solver.wasm", p.wasm),
		"WORKER":      f.addHashed("assets/worker.js", p.worker),
		"NOTICES_URL": noticesName,
		"PACK_URL":    packName,
	})
	app, err := bundle(pageEntry, constants)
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
		Icon:       template.URL(f.addHashed("assets/icon.svg", p.icon)),
		StylesURL:  f.addHashed("assets/page.css", app.styles),
		ScriptURL:  f.addHashed("assets/page.js", app.script),
		SiteURL:    p.siteURL,
		PreviewURL: previewURL,
	}.render()
	return err
}
