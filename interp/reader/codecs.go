//go:build !js

package reader

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
)

const someCodecs = "utf-8, windows-1252, windows-1251, gbk and shift_jis"

func codecNamed(name string) (encoding.Encoding, bool) {
	codec, err := htmlindex.Get(name)
	return codec, err == nil
}
