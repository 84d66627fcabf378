//go:build js && wasm

package bridge

import (
	"unsafe"

	"github.com/hack-pad/safejs"
)

// Boards cross as one block of bytes, thousands of times faster than cell by cell.

func copyFromInt32Array(array safejs.Value, values *[]int32) error {
	length, err := lengthOf(array, "Int32Array")
	if err != nil {
		return err
	}
	*values = make([]int32, length)
	_, err = safejs.CopyBytesToGo(bytesOf(*values), byteView(array))
	return err
}

func newInt32Array(values []int32) safejs.Value {
	array := must(safejs.MustGetGlobal("Int32Array").New(len(values)))
	must(safejs.CopyBytesToJS(byteView(array), bytesOf(values)))
	return array
}

func bytesOf(values []int32) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), 4*len(values))
}

func byteView(array safejs.Value) safejs.Value {
	buffer, offset, length := must(array.Get("buffer")), must(array.Get("byteOffset")), must(array.Get("byteLength"))
	return must(safejs.MustGetGlobal("Uint8Array").New(buffer, offset, length))
}

// must is for calls that fail only when the browser runs out of memory.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
