package picture

import "math"

// An RGB is a colour, as 0xRRGGBB.
type RGB uint32

const (
	Black RGB = 0x000000
	White RGB = 0xffffff
)

func rgbOf(r, g, b int) RGB { return RGB(r<<16 | g<<8 | b) }

func (c RGB) parts() (r, g, b int) { return int(c >> 16), int(c >> 8 & 0xff), int(c & 0xff) }

// RGBA makes an RGB a color.Color.
func (c RGB) RGBA() (r, g, b, a uint32) {
	return uint32(c>>16) * 0x101, uint32(c>>8&0xff) * 0x101, uint32(c&0xff) * 0x101, 0xffff
}

// Mixed returns c with a share, from 0 to 1, of another colour.
func (c RGB) Mixed(other RGB, share float64) RGB {
	mix := func(a, b int) int { return int(float64(a) + float64(b-a)*share + 0.5) }
	r, g, b := c.parts()
	r2, g2, b2 := other.parts()
	return rgbOf(mix(r, r2), mix(g, g2), mix(b, b2))
}

// brightness runs from 0 to 255.
func (c RGB) brightness() int {
	r, g, b := c.parts()
	return (30*r + 59*g + 11*b) / 100
}

// IsDim reports whether c is hard to see on a grid's dark ground.
func (c RGB) IsDim() bool { return c.brightness() < 60 }

// Ink returns the colour for writing on c.
func (c RGB) Ink() RGB {
	if c.brightness() > 135 {
		return Black
	}
	return White
}

// distance weighs the difference of two colours roughly as the eye does.
func (c RGB) distance(other RGB) int {
	r, g, b := c.parts()
	r2, g2, b2 := other.parts()
	return 3*(r-r2)*(r-r2) + 4*(g-g2)*(g-g2) + 2*(b-b2)*(b-b2)
}

// nearest returns the index of the choice that is most like c.
func (c RGB) nearest(choices []RGB) (best int) {
	least := math.MaxInt
	for i, choice := range choices {
		if d := c.distance(choice); d < least {
			best, least = i, d
		}
	}
	return best
}

// firstTerminalColor is the code of the first of terminalColors. Those before it vary with the user's theme.
const firstTerminalColor = 16

// terminalColors lists the colours of a 256-colour terminal: a cube, then greys.
func terminalColors() (colors []RGB) {
	levels := [...]int{0, 95, 135, 175, 215, 255}
	for i := range 6 * 6 * 6 {
		colors = append(colors, rgbOf(levels[i/36], levels[i/6%6], levels[i%6]))
	}
	for grey := 8; grey < 248; grey += 10 {
		colors = append(colors, rgbOf(grey, grey, grey))
	}
	return colors
}
