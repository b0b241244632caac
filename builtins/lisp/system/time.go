package system

import (
	"math/big"
	"time"

	"gridlisp/builtins/lisp/numbers"
	"gridlisp/builtins/lisp/streams"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// tick is the unit of internal time.
const tick = time.Microsecond

func installClock(in *machine.Interp) {
	start := time.Now()
	in.DefineConstant("internal-time-units-per-second", "How many units of GET-INTERNAL-REAL-TIME make a second.", value.Fixnum(int(time.Second/tick)))
	in.Define("(get-internal-real-time)", "Return the time since gridlisp started, in INTERNAL-TIME-UNITS-PER-SECOND.",
		func() Value { return value.Fixnum(int(time.Since(start) / tick)) })
	in.Define("(get-internal-run-time)", "Return the processor time used so far, in INTERNAL-TIME-UNITS-PER-SECOND.",
		func() Value { return value.Fixnum(int(ProcessorTime(start) / tick)) })
	in.Define("(sleep seconds)", "Wait for SECONDS, which need not be whole. Return NIL.", func(seconds Value) Value {
		end := time.Now().Add(duration(seconds))
		// What was printed before a pause should be seen during it.
		in.CallLibrary("force-output")
		// It wakes now and then, since only a Poll lets the debugger pause the program.
		for ; time.Now().Before(end); in.Poll() {
			select {
			case <-time.After(min(time.Until(end), 100*time.Millisecond)):
			case <-in.Context().Done():
				in.StopIfCancelled()
				return value.Nil
			}
		}
		return value.Nil
	})
}

func duration(seconds Value) time.Duration {
	if !numbers.IsReal(seconds) || numbers.Compare(seconds, value.Fixnum(0)) < 0 {
		panic(value.TypeError(seconds, "(real 0)").Needs("a number of seconds from 0 up"))
	}
	return numbers.ToDuration(seconds)
}

const (
	hour     = 3600
	lastYear = 1 << 30
)

func installCalendar(in *machine.Interp) {
	const parts = "the second, minute, hour, day, month, year, day of the week (0 is Monday),\nwhether it is summer time, and the time zone in hours west"
	in.Define("(get-universal-time)", "Return the number of seconds since the start of 1900.",
		func() Value { return value.Fixnum(int(time.Now().Unix()) + streams.UnixEpoch) })
	in.Define("(get-decoded-time)", "Return, for this moment, "+parts+".", func() Value { return decode(in, time.Now()) })
	in.Define("(decode-universal-time time &optional zone)", "Return, for a universal TIME, "+parts+`.
  (nth-value 5 (decode-universal-time 0 0)) => 1900`, func(universal, zone Value) Value {
		return decode(in, time.Unix(int64(value.MustIndex(universal)-streams.UnixEpoch), 0).In(location(zone)))
	})
	in.Define("(encode-universal-time second minute hour day month year &optional zone)", `Return the universal time of that moment in ZONE, which is in hours west.
  (encode-universal-time 0 0 0 2 1 1900 0) => 86400`, encode)
}

func encode(second, minute, hour, day, month, year, zone Value) Value {
	fullYear := within(year, 0, lastYear)
	if fullYear < 100 {
		earliest := time.Now().Year() - 50
		fullYear = earliest + (fullYear+100-earliest%100)%100
	}
	moment := time.Date(fullYear, time.Month(within(month, 1, 12)), within(day, 1, 31),
		within(hour, 0, 23), within(minute, 0, 59), within(second, 0, 59), 0, location(zone))
	if moment.Unix() < -streams.UnixEpoch {
		panic(value.Errorf("error", "universal time starts in 1900, so it has no year %d", fullYear))
	}
	return value.Fixnum(int(moment.Unix()) + streams.UnixEpoch)
}

func decode(in *machine.Interp, t time.Time) Value {
	_, east := t.Zone()
	if t.IsDST() {
		east -= hour
	}
	n := value.Fixnum
	return in.Values(n(t.Second()), n(t.Minute()), n(t.Hour()), n(t.Day()), n(int(t.Month())), n(t.Year()),
		n(int(t.Weekday()+6)%7), value.Bool(t.IsDST()), value.FromRat(big.NewRat(int64(-east), hour)))
}

func location(zone Value) *time.Location {
	if !zone.IsTrue() {
		return time.Local
	}
	if ratio, ok := value.As[*value.Ratio](zone); ok {
		west := value.FromRat(new(big.Rat).Mul(ratio.Rat, big.NewRat(hour, 1)))
		return time.FixedZone("", -within(west, -24*hour, 24*hour))
	}
	return time.FixedZone("", -hour*within(zone, -24, 24))
}

func within(v Value, least, most int) int { return value.MustBetween(v, least, most, "an integer") }
