package files

import (
	"archive/zip"
	"bufio"
	"compress/flate"
	"encoding/binary"
	"errors"
	"io"
	"strings"
)

// localHeader precedes each file of a zip (APPNOTE 4.3.7).
type localHeader struct {
	Signature               uint32
	Version, Flags, Method  uint16
	Modified, CRC           uint32
	CompressedSize, Size    uint32
	NameLength, ExtraLength uint16
}

const (
	localSignature    = "PK\x03\x04"
	zipSizeFollows    = 1 << 3
	maxDescriptorSize = 24
)

// salvageZip reads a zip from its start. The directory that archive/zip needs
// is at the end, so it is the first thing that truncation loses.
func (r *reader) salvageZip(e entry) error {
	in := bufio.NewReader(io.NewSectionReader(e.whole, 0, e.whole.Size()))

	for r.meter.err == nil && seekLocalHeader(in) {
		name, content, err := openLocal(in)
		if err != nil {
			break
		}
		content = r.meter.expansion(content)
		if member := e.member(name); !strings.HasSuffix(name, "/") && !member.isClutter() {
			r.skip(member, r.readStream(member, content))
		}
		if _, err := io.Copy(io.Discard, content); err != nil {
			break
		}
	}
	r.damaged(e, io.ErrUnexpectedEOF)
	return r.meter.err
}

// seekLocalHeader steps over the data descriptor that may follow a file.
func seekLocalHeader(in *bufio.Reader) bool {
	ahead, _ := in.Peek(maxDescriptorSize + len(localSignature))
	_, err := in.Discard(strings.Index(string(ahead), localSignature))
	return err == nil
}

func openLocal(in *bufio.Reader) (string, io.Reader, error) {
	var header localHeader
	if err := binary.Read(in, binary.LittleEndian, &header); err != nil {
		return "", nil, err
	}
	fields := make([]byte, int(header.NameLength)+int(header.ExtraLength))
	if _, err := io.ReadFull(in, fields); err != nil {
		return "", nil, err
	}
	name := string(fields[:header.NameLength])
	switch {
	case header.Flags&zipEncrypted != 0:
		return "", nil, errors.New("the file is encrypted")
	case header.Method == zip.Deflate:
		return name, flate.NewReader(in), nil
	case header.Method == zip.Store && header.Flags&zipSizeFollows == 0:
		return name, &exactly{in: in, left: int64(header.CompressedSize)}, nil
	default:
		return "", nil, errors.New("the end of the file cannot be found")
	}
}

// exactly is io.LimitedReader for content that must not end early.
type exactly struct {
	in   io.Reader
	left int64
}

func (e *exactly) Read(p []byte) (int, error) {
	if e.left == 0 {
		return 0, io.EOF
	}
	n, err := e.in.Read(p[:min(int64(len(p)), e.left)])
	if e.left -= int64(n); e.left > 0 && errors.Is(err, io.EOF) {
		err = io.ErrUnexpectedEOF
	}
	return n, err
}
