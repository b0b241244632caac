package flow_test

import (
	"context"
	"fmt"

	"gridlisp/builtins/flow"
)

func ExampleSolve() {
	grid := flow.Grid{Width: 3, Height: 2, Cells: []flow.Cell{
		1, 0, 0,
		2, 2, 1,
	}}
	result := flow.Solve(context.Background(), grid, flow.Options{})
	fmt.Println(result.Status)
	for _, path := range result.Paths {
		fmt.Printf("%d: %d\n", path.Color, path.Points)
	}
	// Output:
	// solved
	// 1: [{0 0} {1 0} {2 0} {2 1}]
	// 2: [{0 1} {1 1}]
}

func ExampleSolve_unsolvable() {
	grid := flow.Grid{Width: 2, Height: 2, Cells: []flow.Cell{1, 2, 2, 1}}
	result := flow.Solve(context.Background(), grid, flow.Options{})
	fmt.Printf("%v: %s\n", result.Status, result.Reason)
	// Output: unsolvable: the endpoint at row 1, column 1 is shut in by other colours
}

func ExampleCount() {
	grid, _ := flow.NewGrid(5, 5)
	grid.Set(flow.Point{X: 0, Y: 0}, 1)
	grid.Set(flow.Point{X: 4, Y: 4}, 1)
	fmt.Println(flow.Count(context.Background(), grid, 0, flow.Options{}))
	fmt.Println(flow.Count(context.Background(), grid, 0, flow.Options{NoFill: true}))
	// Output:
	// 104 <nil>
	// 8512 <nil>
}

func ExampleGenerate() {
	ctx := context.Background()
	grid, _ := flow.Generate(ctx, 7, 7, flow.GenerateOptions{Colors: 6, Bridges: 1, Seed: 1})
	solutions, _ := flow.Count(ctx, grid, 2, flow.Options{})
	fmt.Println(grid.Colors(), "colours,", solutions, "solution")
	// Output: 6 colours, 1 solution
}
