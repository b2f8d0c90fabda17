package phrase

import "testing"

func TestPhrases(t *testing.T) {
	for _, test := range []struct{ got, want string }{
		{List([]string{"a"}), "a"},
		{List([]string{"a", "b", "c"}), "a, b and c"},
		{List([]string{"a", "b", "c", "d", "e"}), "a, b, c and 2 more"},
		{Clip("größer als", 6), "größe…"},
		{Clip("größer", 6), "größer"},
		{Plain("\x1b[31mred\x1b[0m\x1b]0;title\a\tline\nnext\u202e\x00"), "red line next"},
	} {
		if test.got != test.want {
			t.Errorf("got %q, want %q", test.got, test.want)
		}
	}
}
