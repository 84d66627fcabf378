package site

import (
	"bytes"
	"html/template"
	"net/url"
	"os"
)

// page fills web/index.html.
type page struct {
	Policy                     string
	Icon, StylesURL, ScriptURL string
	SiteURL, PreviewURL        string
}

func (p page) render() ([]byte, error) {
	markup, err := template.ParseFiles("web/index.html")
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = markup.Execute(&out, p)
	return out.Bytes(), err
}

func hostedPage(out files, app bundled, siteURL string) ([]byte, error) {
	icon, err := os.ReadFile("web/src/icon.svg")
	if err != nil {
		return nil, err
	}
	preview, err := os.ReadFile("docs/screenshot.png")
	if err != nil {
		return nil, err
	}
	previewURL := out.addHashed("assets/preview.png", preview)
	if base, _ := url.Parse(siteURL); siteURL != "" {
		previewURL = base.ResolveReference(&url.URL{Path: previewURL}).String()
	}
	return page{
		Policy: "default-src 'none'; base-uri 'none'; form-action 'none'; script-src 'self' 'wasm-unsafe-eval'; " +
			"worker-src 'self'; connect-src 'self'; style-src 'self'; img-src 'self' data:",
		Icon:       out.addHashed("assets/icon.svg", icon),
		StylesURL:  out.addHashed("assets/page.css", app.styles),
		ScriptURL:  out.addHashed("assets/page.js", app.script),
		SiteURL:    siteURL,
		PreviewURL: previewURL,
	}.render()
}
