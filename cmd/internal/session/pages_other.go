//go:build !linux

package session

func preferHugePages([]byte) {}
