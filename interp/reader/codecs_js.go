package reader

import (
	"fmt"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

const someCodecs = "utf-8, windows-1252, windows-1251 and koi8-r"

// codecNamed leaves out the encodings of Chinese, Japanese and Korean, whose tables would be a tenth of a browser's download.
func codecNamed(name string) (encoding.Encoding, bool) {
	switch name {
	case "utf-16", "utf-16le":
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), true
	case "utf-16be":
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), true
	}
	for _, codec := range charmap.All {
		if strings.EqualFold(strings.ReplaceAll(fmt.Sprint(codec), " ", "-"), strings.Replace(name, "cp12", "windows-12", 1)) {
			return codec, true
		}
	}
	return nil, false
}
