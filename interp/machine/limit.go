//go:build !js

package machine

import "sync/atomic"

const mostCalls = 500_000

type limitWord struct{ atomic.Uintptr }

func (*limitWord) giveWay() {}
