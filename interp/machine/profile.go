package machine

import (
	"context"
	"sync/atomic"
	"time"
)

// A Share is the time that a profile has charged to a function.
type Share struct {
	Function    *Function // nil for top-level forms
	Self, Total time.Duration
	counted     int // the latest sample that Total includes
}

type profile struct {
	base    Frame // of the call that it lies within
	shares  map[*Template]*Share
	samples int
	latest  time.Time
	cost    atomic.Int64 // of the latest sample
}

// Profile runs body, and however that ends calls report with what the user's
// functions took. The library's time goes to the function that the user called.
func (in *Interp) Profile(body func(), report func([]*Share)) {
	p, outer := &profile{base: in.frame, shares: map[*Template]*Share{}, latest: time.Now()}, in.profile
	in.profile = p
	in.rewireAll()
	ctx, cancel := context.WithCancel(context.Background())
	go in.askForSamples(ctx, p)
	_, thrown := in.try(func(Frame) Value { body(); return Value{} }, in.frame)
	cancel()
	in.profile = outer
	in.rewireAll()
	var shares []*Share
	for _, share := range p.shares {
		shares = append(shares, share)
	}
	mark := in.Bind(in.cleaningUp, in.cleaningUp.Value())
	report(shares)
	if in.Unbind(mark); thrown != nil {
		panic(thrown)
	}
}

// askForSamples waits longer when the stack is deep, so that sampling takes a small part of the time.
func (in *Interp) askForSamples(ctx context.Context, p *profile) {
	const interval, rarity = 4 * time.Millisecond, 50
	for ctx.Err() == nil {
		time.Sleep(max(interval, rarity*time.Duration(p.cost.Load())))
		in.sampleDue.Store(true)
		in.alert()
	}
}

// sample charges the time since the last one. A call that is only being entered has taken none of it.
func (in *Interp) sample(entering bool) {
	p := in.profile
	if !in.sampleDue.Swap(false) || p == nil {
		return
	}
	start := time.Now()
	elapsed, self := start.Sub(p.latest), true
	p.samples++
	for f := range in.frames() {
		if f == p.base {
			break
		}
		fn, skipped := f.function(), entering && !f.wasTailCalled()
		entering = false
		isInsideLibrary := fn.IsLibrary && (f.position() == 0 || !in.isPublic(fn.Name))
		if skipped || fn.listing == nil && (fn.IsThunk || isInsideLibrary) {
			continue
		}
		share := p.shareOf(fn)
		if self {
			share.Self, self = share.Self+elapsed, false
		}
		if share.counted != p.samples {
			share.Total, share.counted = share.Total+elapsed, p.samples
		}
	}
	p.latest = time.Now()
	p.cost.Store(int64(p.latest.Sub(start)))
}

func (p *profile) shareOf(fn *Function) *Share {
	key := fn.Template
	if fn.IsThunk {
		key, fn = nil, nil
	}
	if p.shares[key] == nil {
		p.shares[key] = &Share{Function: fn}
	}
	return p.shares[key]
}
