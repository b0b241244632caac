package gameland

// sight is how many cells the player sees each way.
const sight = 2

// View returns the rows that the player sees, turned so that ahead is up.
func (p *Position) View() (rows []string) {
	s := p.Player()
	ahead, right := Point{}.Step(s.Heading), Point{}.Step(s.Heading.Turned(1))
	for far := sight; far >= -sight; far-- {
		var row []byte
		for aside := -sight; aside <= sight; aside++ {
			row = append(row, byte(p.PieceAt(Point{X: s.At.X + far*ahead.X + aside*right.X, Y: s.At.Y + far*ahead.Y + aside*right.Y})))
		}
		if far == 0 {
			row[sight] = byte(North.Char())
		}
		rows = append(rows, string(row))
	}
	return rows
}
