package replay

// maxSample holds every improvement on a board with classic values.
const maxSample = 4096

// A sample keeps every stride-th of the numbers added, and doubles the stride when it is full.
type sample struct {
	kept          []int32
	last          int32
	added, stride int
}

func (s *sample) add(number int32) {
	if s.added%s.stride == 0 {
		if len(s.kept) == maxSample {
			for i := range maxSample / 2 {
				s.kept[i] = s.kept[2*i]
			}
			s.kept, s.stride = s.kept[:maxSample/2], 2*s.stride
		}
		s.kept = append(s.kept, number)
	}
	s.last = number
	s.added++
}

// list returns the sample, with the last number added in its last place.
func (s *sample) list() []int32 {
	if len(s.kept) > 0 {
		s.kept[len(s.kept)-1] = s.last
	}
	return s.kept
}
