package site

import (
	"html/template"
	"net/url"
	"os"
)

// addHostedPage adds index.html and the files that it loads.
func (f files) addHostedPage(p parts) error {
	const noticesName = "third-party-notices.txt"
	f[noticesName] = p.notices
	app, err := bundle(pageEntry, map[string]string{
		"SITE_URL":    p.siteURL,
		"WASM_URL":    f.addHashed("assets/solver.wasm", p.wasm),
		"WORKER":      f.addHashed("assets/worker.js", p.worker),
		"NOTICES_URL": noticesName,
	})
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
		Policy:     policy("'self'", "'self'", "'self'", "'self'"),
		Icon:       template.URL(f.addHashed("assets/icon.svg", p.icon)),
		StylesURL:  f.addHashed("assets/page.css", app.styles),
		ScriptURL:  f.addHashed("assets/page.js", app.script),
		SiteURL:    p.siteURL,
		PreviewURL: previewURL,
	}.render()
	return err
}
