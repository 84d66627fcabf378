//go:build js && wasm

package bridge

import (
	"errors"
	"fmt"
	"math"
	"reflect"

	"github.com/hack-pad/safejs"

	"gridyard/solver/grid"
	"gridyard/solver/op"
)

func badArgument(cause error) error {
	return &grid.Error{Code: op.BadArgument, Message: cause.Error()}
}

// decodeArgument fills what target points to from one argument of a JavaScript call.
func decodeArgument(args []safejs.Value, index int, target any) error {
	if index >= len(args) {
		return badArgument(fmt.Errorf("argument %d is missing", index+1))
	}
	if err := decode(args[index], reflect.ValueOf(target).Elem()); err != nil {
		return badArgument(err)
	}
	return nil
}

// decode converts nothing: a value of another type than target's is an error.
func decode(from safejs.Value, target reflect.Value) error {
	switch target.Kind() {
	case reflect.Bool:
		flag, err := from.Bool()
		target.SetBool(flag)
		return err
	case reflect.Int:
		number, err := from.Float()
		if err != nil || number != math.Trunc(number) || math.Abs(number) >= 1<<53 {
			return errors.New("not a whole number")
		}
		target.SetInt(int64(number))
		return nil
	case reflect.String:
		if from.Type() != safejs.TypeString {
			return errors.New("not a string")
		}
		text, err := from.String()
		target.SetString(text)
		return err
	case reflect.Struct:
		return decodeFields(from, target)
	case reflect.Slice:
		return decodeList(from, target)
	}
	return fmt.Errorf("%s cannot cross the bridge", target.Type())
}

func decodeFields(from safejs.Value, target reflect.Value) error {
	for index := range target.NumField() {
		name := op.FieldName(target.Type().Field(index))
		field, err := from.Get(name)
		if err == nil {
			err = decode(field, target.Field(index))
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

func decodeList(from safejs.Value, target reflect.Value) error {
	if values, ok := target.Addr().Interface().(*[]int32); ok {
		return copyFromInt32Array(from, values)
	}
	length, err := lengthOf(from, "Array")
	if err != nil {
		return err
	}
	target.Set(reflect.MakeSlice(target.Type(), length, length))
	for index := range length {
		item, err := from.Index(index)
		if err == nil {
			err = decode(item, target.Index(index))
		}
		if err != nil {
			return fmt.Errorf("item %d: %w", index, err)
		}
	}
	return nil
}

// maxItems keeps a list from exhausting memory, which no recover would survive.
const maxItems = 1 << 24

func lengthOf(list safejs.Value, class string) (int, error) {
	if is, _ := list.InstanceOf(safejs.MustGetGlobal(class)); !is {
		return 0, fmt.Errorf("not an %s", class)
	}
	length, err := list.Length()
	if length > maxItems {
		return 0, fmt.Errorf("more than %d items", maxItems)
	}
	return length, err
}
