package boardtext

// skipLabel passes over the rest of a label in parentheses, such as (row), if one is open.
func (s *scanner) skipLabel() bool {
	for offset, letters := s.offset, 0; ; {
		c, kind, size := s.at(offset)
		offset += size
		switch {
		case c == ')' && letters > 0:
			s.offset, s.textLine.drawing = offset, true
			return true
		case kind == letter:
			letters++
		case kind != space:
			return false
		}
	}
}

// skipRemark passes over a comment at the end of a line, if the mark just read starts one.
func (s *scanner) skipRemark(mark rune) bool {
	next, kind, size := s.at(s.offset)
	if mark == '#' && kind == space {
		_, kind, _ = s.at(s.offset + size)
	}
	if isRemark := mark == '/' && next == '/' || mark == '#' && kind == letter; !isRemark {
		return false
	}
	for _, kind, size = s.at(s.offset); kind != newline; _, kind, size = s.at(s.offset) {
		s.offset += size
	}
	return true
}

// skipAnswer passes over an answer that ends the line, such as "-> 19", "ans: 19" or "(19)", if one is at start.
func (s *scanner) skipAnswer(start int) bool {
	c, _, _ := s.at(start)
	var kind class
	var size int
	offset, named, announced := start, false, c == '('
	if announced {
		offset++
	}
	for ; ; offset += size {
		if c, kind, size = s.at(offset); c == '>' || c == '→' || named && (c == ':' || c == '=') {
			announced = true
		} else if kind == letter {
			named = true
		} else if kind != space && kind != dash && kind != equals {
			break
		}
	}
	if !announced || kind != digit {
		return false
	}
	for kind == digit {
		offset += size
		c, kind, size = s.at(offset)
	}
	for kind == space || c == ')' {
		offset += size
		c, kind, size = s.at(offset)
	}
	if kind == newline {
		s.offset = offset
	}
	return kind == newline
}
