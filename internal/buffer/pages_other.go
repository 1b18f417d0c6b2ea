//go:build !linux

package buffer

func prepare([]byte) {}
