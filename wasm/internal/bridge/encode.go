//go:build js && wasm

package bridge

import (
	"reflect"

	"github.com/hack-pad/safejs"

	"gridyard/solver/op"
)

// encode rewrites a result in the few types that a callback may return. Any other would end the
// program, so it panics here instead, where guard can recover.
func encode(value reflect.Value) any {
	switch value.Kind() {
	case reflect.Invalid:
		return nil
	case reflect.Pointer, reflect.Interface:
		return encode(value.Elem())
	case reflect.Bool:
		return value.Bool()
	case reflect.Int:
		return value.Int()
	case reflect.String:
		return value.String()
	case reflect.Struct:
		fields := map[string]any{}
		for index := range value.NumField() {
			if field := value.Type().Field(index); field.IsExported() {
				fields[op.FieldName(field)] = encode(value.Field(index))
			}
		}
		return fields
	case reflect.Slice, reflect.Array:
		if values, ok := value.Interface().([]int32); ok {
			return safejs.Unsafe(newInt32Array(values))
		}
		items := make([]any, value.Len())
		for index := range items {
			items[index] = encode(value.Index(index))
		}
		return items
	}
	panic(value.Type().String() + " cannot cross the bridge")
}
