//go:build !js

package machine

import "sync/atomic"

type limitWord struct{ atomic.Uintptr }

func (*limitWord) giveWay() {}
