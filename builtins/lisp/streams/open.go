package streams

import (
	"bufio"
	"errors"
	"io"
	"io/fs"
	"os"

	"gridlisp/interp/machine"
	"gridlisp/interp/reader"
	"gridlisp/interp/value"
)

func installOpen(in *machine.Interp) {
	in.Define("(open filename &key direction element-type if-exists if-does-not-exist external-format)",
		`Return a stream of the file FILENAME. WITH-OPEN-FILE also closes it.
DIRECTION is :INPUT, :OUTPUT, :IO or :PROBE. IF-EXISTS is :ERROR, :SUPERSEDE, :APPEND, :OVERWRITE, :RENAME or NIL;
IF-DOES-NOT-EXIST is :ERROR, :CREATE or NIL. With NIL, OPEN returns NIL in that case.
A superseded file is replaced only when the stream is closed.`,
		func(filename, direction, elementType, ifExists, ifAbsent, format Value) Value {
			r := request{fileAccess: accessOf(in), name: Filename(in, filename)}
			r.choose(direction, ifExists, ifAbsent)
			encoding := encodingOf(in, elementType, format)
			file, err := r.open()
			switch {
			case errors.Is(err, fs.ErrExist):
				panic(FileFault(r.name, &fileError{"write", r.name, errors.New("it exists already")}).
					Hinting("add :if-exists :supersede to replace the file, or :if-exists :append to add to it"))
			case err != nil && r.writes():
				panic(FileFault(r.name, &fileError{"write", r.name, err}))
			case err != nil:
				panic(FileFault(r.name, &fileError{"read", r.name, err}))
			case file.File == nil:
				return value.Nil
			}
			return value.Of(r.stream(in, file, encoding))
		})
}

// request is a call of OPEN. Its options are the names of their keywords.
type request struct {
	fileAccess
	name                          string
	direction, ifExists, ifAbsent string
}

func (r *request) writes() bool { return r.direction == "OUTPUT" || r.direction == "IO" }

func (r *request) choose(direction, ifExists, ifAbsent Value) {
	r.direction = option(direction, "INPUT", ":input :output :io :probe")
	r.ifExists = option(ifExists, "ERROR", ":error :supersede :append :overwrite :new-version :rename :rename-and-delete nil")
	usual := "ERROR"
	if r.direction == "PROBE" {
		usual = "NIL"
	} else if r.writes() && r.ifExists != "APPEND" && r.ifExists != "OVERWRITE" {
		usual = "CREATE"
	}
	r.ifAbsent = option(ifAbsent, usual, ":error :create nil")
}

// option returns the name of the choice that was given, or else the usual one.
func option(given Value, usual, choices string) string {
	if given.IsMissing() {
		return usual
	}
	value.MustChoose(given, choices)
	return value.SymbolName(given)
}

// open returns no file, and no error, where OPEN returns NIL.
func (r *request) open() (pendingFile, error) {
	if r.writes() && r.Restricted {
		return pendingFile{}, errReadOnly
	}
	access := os.O_WRONLY
	if r.direction == "IO" {
		access = os.O_RDWR
	}
	info, err := r.stat(r.name)
	switch absent := errors.Is(err, fs.ErrNotExist); {
	case absent && r.ifAbsent == "NIL":
		return pendingFile{}, nil
	case absent && r.ifAbsent == "CREATE":
		file, err := r.openInPlace(followLinks(r.name), os.O_RDWR|os.O_CREATE|os.O_EXCL)
		file.disposable = r.ifExists != "APPEND" // a log outlives a failure
		return file, err
	case err != nil:
		return pendingFile{}, err
	case !r.writes():
		file, err := r.openFile(r.name, toOpen)
		return pendingFile{File: file}, err
	case info.IsDir():
		return pendingFile{}, errIsFolder
	}
	switch r.ifExists {
	case "NIL":
		return pendingFile{}, nil
	case "ERROR":
		return pendingFile{}, fs.ErrExist
	case "OVERWRITE":
		return r.openInPlace(r.name, access)
	case "APPEND":
		file, err := r.openInPlace(r.name, access|os.O_APPEND)
		if err == nil {
			file.Seek(0, io.SeekEnd) // a device has no end to go to
		}
		return file, err
	}
	file, err := r.replacement(r.name)
	file.keepsOld = r.ifExists == "RENAME"
	return file, err
}

func (r *request) stream(in *machine.Interp, file pendingFile, e encoding) *fileStream {
	f := &fileStream{owner: machine.State[openFiles](in), file: file, encoding: e, decoder: e.format.NewExactDecoder()}
	f.pathname = mustPathname(FullPathname(r.name))
	if r.writes() {
		f.output = bufio.NewWriter(file)
	}
	if r.direction == "INPUT" || r.direction == "IO" {
		f.input = bufio.NewReader(file)
		if info, err := file.Stat(); err == nil && !info.Mode().IsRegular() {
			f.device = &cancellableReader{in: in, from: file}
			f.input.Reset(f.device)
		}
	}
	f.owner.streams = append(f.owner.streams, f)
	if r.direction == "PROBE" {
		f.close(false)
	}
	return f
}

// ExternalFormat returns the encoding that an :EXTERNAL-FORMAT argument names.
func ExternalFormat(in *machine.Interp, format Value) reader.Encoding {
	if format.IsCons() {
		format = value.Car(format)
	}
	if format.IsMissing() || format == in.Keyword("default") {
		return in.Config.Encoding
	}
	e, err := reader.EncodingNamed(value.MustString(in.CallLibrary("string", format)))
	if err != nil {
		panic(value.Errorf("error", "%s", err.Error()))
	}
	return e
}

func encodingOf(in *machine.Interp, elementType, format Value) (e encoding) {
	e.format = ExternalFormat(in, format)
	switch elementType {
	case value.Missing, in.Name("character"):
		return e
	case in.Keyword("default"):
		e.width = 1
		return e
	case in.Name("unsigned-byte"), in.Name("signed-byte"):
		elementType = value.List(elementType, value.Fixnum(8))
	}
	isWithin := func(supertype Value) bool { return in.CallLibrary("subtypep", elementType, supertype).IsTrue() }
	for e.width = 1; e.width <= 8; e.width *= 2 {
		for _, e.signed = range []bool{false, true} {
			if e.integerType = value.List(in.Name(byteTypeName(e.signed)), value.Fixnum(8*e.width)); isWithin(e.integerType) {
				return e
			}
		}
	}
	if !isWithin(in.Name("character")) {
		panic(value.Errorf("error", "a file holds characters, or integers of up to 64 bits, but not %v", elementType))
	}
	return encoding{format: e.format}
}
