package numbers

import (
	"math"
	"math/cmplx"

	"gridlisp/builtins/lisp/internal/precise"
)

// Go's inverse functions of complex numbers lose their digits far from zero and are
// undefined along branch cuts. These follow Kahan's "Branch Cuts for Complex
// Elementary Functions", where the sign of a zero picks the side of a cut.

// offset returns x+z without disturbing the sign of an imaginary zero.
func offset(x float64, z complex128) complex128 { return complex(x+real(z), imag(z)) }

func complexAsin(z complex128) complex128 {
	a, b := cmplx.Sqrt(offset(1, -z)), cmplx.Sqrt(offset(1, z))
	return complex(precise.Atan2(real(z), real(a*b)), math.Asinh(imag(cmplx.Conj(a)*b)))
}

func complexAcos(z complex128) complex128 {
	a, b := cmplx.Sqrt(offset(1, -z)), cmplx.Sqrt(offset(1, z))
	return complex(2*precise.Atan2(real(a), real(b)), math.Asinh(imag(cmplx.Conj(b)*a)))
}

func complexAcosh(z complex128) complex128 {
	a, b := cmplx.Sqrt(offset(-1, z)), cmplx.Sqrt(offset(1, z))
	return complex(math.Asinh(real(cmplx.Conj(a)*b)), 2*precise.Atan2(imag(a), real(b)))
}

func complexAsinh(z complex128) complex128 { return turned(complexAsin, z) }
func complexAtan(z complex128) complex128  { return turned(complexAtanh, z) }

// turned returns -i·f(i·z).
func turned(f func(complex128) complex128, z complex128) complex128 {
	w := f(complex(-imag(z), real(z)))
	return complex(imag(w), -real(w))
}

func complexAtanh(z complex128) complex128 {
	x, y := real(z), imag(z)
	re := math.Log1p(4*math.Abs(x)/((1-math.Abs(x))*(1-math.Abs(x))+y*y)) / 4
	return complex(math.Copysign(re, x), precise.Atan2(2*y, (1-x)*(1+x)-y*y)/2)
}

// complexTanh answers where Go's would overflow on the way.
func complexTanh(z complex128) complex128 {
	if math.Abs(real(z)) > 300 {
		return complex(math.Copysign(1, real(z)), math.Copysign(0, imag(z)))
	}
	return cmplx.Tanh(z)
}
