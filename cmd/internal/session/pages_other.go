//go:build !linux

package session

func useHugePages() {}
