package picture

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"
)

// An rgb is a colour, as 0xRRGGBB.
type rgb uint32

const (
	black rgb = 0x000000
	white rgb = 0xffffff
)

func rgbOf(r, g, b int) rgb { return rgb(r<<16 | g<<8 | b) }

func (c rgb) parts() (r, g, b int) { return int(c >> 16), int(c >> 8 & 0xff), int(c & 0xff) }

// RGBA makes an rgb a color.Color.
func (c rgb) RGBA() (r, g, b, a uint32) {
	return uint32(c>>16) * 0x101, uint32(c>>8&0xff) * 0x101, uint32(c&0xff) * 0x101, 0xffff
}

// mixed returns c with a share, from 0 to 1, of another colour.
func (c rgb) mixed(other rgb, share float64) rgb {
	mix := func(a, b int) int { return int(float64(a) + float64(b-a)*share + 0.5) }
	r, g, b := c.parts()
	r2, g2, b2 := other.parts()
	return rgbOf(mix(r, r2), mix(g, g2), mix(b, b2))
}

// brightness runs from 0 to 255.
func (c rgb) brightness() int {
	r, g, b := c.parts()
	return (30*r + 59*g + 11*b) / 100
}

// isDim reports whether c is hard to see on a grid's dark ground.
func (c rgb) isDim() bool { return c.brightness() < 60 }

// ink returns the colour for writing on c.
func (c rgb) ink() rgb {
	if c.brightness() > 135 {
		return black
	}
	return white
}

// distance weighs the difference of two colours roughly as the eye does.
func (c rgb) distance(other rgb) int {
	r, g, b := c.parts()
	r2, g2, b2 := other.parts()
	return 3*(r-r2)*(r-r2) + 4*(g-g2)*(g-g2) + 2*(b-b2)*(b-b2)
}

// nearest returns the index of the choice that is most like c.
func (c rgb) nearest(choices []rgb) (best int) {
	least := math.MaxInt
	for i, choice := range choices {
		if d := c.distance(choice); d < least {
			best, least = i, d
		}
	}
	return best
}

// favourites are given out first, in this order.
var favourites = [...]struct {
	name  string
	color rgb
}{
	{"red", 0xf03e3e}, {"green", 0x2fb94e}, {"blue", 0x3478f6}, {"yellow", 0xffdd33},
	{"orange", 0xff8c1a}, {"cyan", 0x33dde6}, {"magenta", 0xea3cd0}, {"white", 0xf5f5f5},
	{"purple", 0x8f4fe0}, {"lime", 0xaaf04a}, {"brown", 0xa5622f}, {"pink", 0xffa8c8},
	{"teal", 0x128f8b}, {"gray", 0x8f949c}, {"tan", 0xd9bf8c}, {"lavender", 0xb4b4ff},
}

// colorsOf gives each name the colour that it means, and the others colours unlike those and each other.
func colorsOf(names []string) []rgb {
	colors := make([]rgb, len(names))
	var taken []rgb
	var unnamed []int
	byInitial := areInitials(names)
	for i, name := range names {
		if c, ok := meaningOf(strings.ToLower(name), byInitial); ok {
			colors[i], taken = c, append(taken, c)
		} else {
			unnamed = append(unnamed, i)
		}
	}
	spare := spareColors(taken, len(unnamed))
	for k, i := range unnamed {
		colors[i] = spare[k%len(spare)]
	}
	return colors
}

// areInitials reports whether names look like R, G and B rather than like A, B and C.
func areInitials(names []string) bool {
	seen := map[string]bool{}
	for _, name := range names {
		if name = strings.ToLower(name); len(name) != 1 || seen[name] {
			return false
		}
		seen[name] = true
	}
	return !seen["a"] || !seen["b"] || !seen["c"] || len(names) > 3 && !seen["d"]
}

// meaningOf reads a colour's name in English, as #rrggbb, or as a list or vector of red, green and blue.
func meaningOf(name string, byInitial bool) (rgb, bool) {
	if name == "" {
		return 0, false
	}
	for _, f := range favourites {
		if name == f.name || byInitial && name == f.name[:1] {
			return f.color, true
		}
	}
	if digits, ok := strings.CutPrefix(name, "#"); ok && len(digits) == 6 {
		if n, err := strconv.ParseUint(digits, 16, 24); err == nil {
			return rgb(n), true
		}
	}
	if list, ok := strings.CutPrefix(strings.TrimPrefix(name, "#"), "("); ok {
		return fromComponents(strings.Fields(strings.TrimSuffix(list, ")")))
	}
	c, ok := colornames.Map[strings.Join(strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune("-_ ", r) }), "")]
	return rgbOf(int(c.R), int(c.G), int(c.B)), ok
}

// fromComponents takes three numbers up to 255, or three up to 1.
func fromComponents(words []string) (rgb, bool) {
	if len(words) != 3 {
		return 0, false
	}
	var parts [3]float64
	for i, word := range words {
		n, err := strconv.ParseFloat(strings.TrimSuffix(word, "d0"), 64)
		if err != nil || !(n >= 0 && n <= 255) {
			return 0, false
		}
		parts[i] = n
	}
	scale := 1.0
	if slices.Max(parts[:]) <= 1 {
		scale = 255
	}
	return rgbOf(int(parts[0]*scale+0.5), int(parts[1]*scale+0.5), int(parts[2]*scale+0.5)), true
}

// spareColors returns up to count colours: the favourites that are unlike those taken, and then
// again and again the terminal's colour that is least like all so far.
func spareColors(taken []rgb, count int) (spare []rgb) {
	const alike = 9 * 35 * 35
	for _, f := range favourites {
		if len(spare) < count && !slices.ContainsFunc(taken, func(c rgb) bool { return c.distance(f.color) < alike }) {
			spare = append(spare, f.color)
		}
	}
	if len(spare) == count {
		return spare
	}
	used := slices.Concat(taken, spare)
	candidates := slices.DeleteFunc(terminalColors(), func(c rgb) bool { return c.brightness() < 85 })
	gaps := make([]int, len(candidates))
	for i, c := range candidates {
		gaps[i] = c.distance(used[c.nearest(used)])
	}
	for len(spare) < min(count, len(candidates)) {
		next := candidates[slices.Index(gaps, slices.Max(gaps))]
		spare = append(spare, next)
		for i, c := range candidates {
			gaps[i] = min(gaps[i], c.distance(next))
		}
	}
	return spare
}

// firstTerminalColor is the code of the first of terminalColors. Those before it vary with the user's theme.
const firstTerminalColor = 16

// terminalColors lists the colours of a 256-colour terminal: a cube, then greys.
func terminalColors() (colors []rgb) {
	levels := [...]int{0, 95, 135, 175, 215, 255}
	for i := range 6 * 6 * 6 {
		colors = append(colors, rgbOf(levels[i/36], levels[i/6%6], levels[i%6]))
	}
	for grey := 8; grey < 248; grey += 10 {
		colors = append(colors, rgbOf(grey, grey, grey))
	}
	return colors
}
