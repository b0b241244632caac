package picture

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"
)

// favourites are given out first, in this order.
var favourites = [...]struct {
	name  string
	color RGB
}{
	{"red", 0xf42c2c}, {"green", 0x26b52e}, {"blue", 0x2a7af6}, {"yellow", 0xffdd22},
	{"orange", 0xff8c1a}, {"cyan", 0x22dde6}, {"magenta", 0xf02cd4}, {"white", 0xf5f5f5},
	{"purple", 0x8f4fe0}, {"lime", 0xaaf04a}, {"brown", 0xa5622f}, {"pink", 0xffa8c8},
	{"teal", 0x128f8b}, {"gray", 0x8f949c}, {"tan", 0xd9bf8c}, {"lavender", 0xb4b4ff},
}

// ColorsOf gives each name the colour that it means, and the others colours unlike those and, as far as may be, each other.
// The order of the names makes no difference, so a puzzle, its filled grid and its solution all look alike.
func ColorsOf(names []string) []RGB {
	colors := make([]RGB, len(names))
	var taken []RGB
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
	slices.SortStableFunc(unnamed, func(i, j int) int {
		return cmp.Or(cmp.Compare(len(names[i]), len(names[j])), strings.Compare(names[i], names[j]))
	})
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

// ColorNamed returns the colour that a name means.
func ColorNamed(name string) (RGB, bool) { return meaningOf(strings.ToLower(name), false) }

// meaningOf reads a colour's name in English, as #rrggbb, or as a list or vector of red, green and blue.
func meaningOf(name string, byInitial bool) (RGB, bool) {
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
			return RGB(n), true
		}
	}
	if list, ok := strings.CutPrefix(strings.TrimPrefix(name, "#"), "("); ok {
		return fromComponents(strings.Fields(strings.TrimSuffix(list, ")")))
	}
	c, ok := colornames.Map[strings.Join(strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune("-_ ", r) }), "")]
	return rgbOf(int(c.R), int(c.G), int(c.B)), ok
}

// fromComponents takes three numbers up to 255, or three up to 1.
func fromComponents(words []string) (RGB, bool) {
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
func spareColors(taken []RGB, count int) (spare []RGB) {
	const alike = 9 * 35 * 35
	for _, f := range favourites {
		if len(spare) < count && !slices.ContainsFunc(taken, func(c RGB) bool { return c.distance(f.color) < alike }) {
			spare = append(spare, f.color)
		}
	}
	if len(spare) == count {
		return spare
	}
	used := slices.Concat(taken, spare)
	candidates := terminalColors()
	for _, c := range spare {
		candidates[c.nearest(candidates)] = Black // which strikes it out
	}
	candidates = slices.DeleteFunc(candidates, func(c RGB) bool { return c.brightness() < 85 })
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
