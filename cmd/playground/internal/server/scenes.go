package server

import (
	"bytes"
	"context"
	"errors"
	"strings"
	"sync"

	"gridlisp/builtins/grid/picture"
)

// keptScenes is how many of the latest pictures can still be played and downloaded. The page shows no more.
const keptScenes = 40

// liveNumber stands for the picture beside the editor.
const liveNumber = 0

// A sceneStore keeps the scenes that the page shows, by number.
type sceneStore struct {
	scenes sync.Map
	last   int // only the goroutine that evaluates uses it
}

type frame struct {
	SVG    string `json:"svg"`
	Counts string `json:"counts"`
}

type shownScene struct {
	frame
	Number   int  `json:"number"`
	Steps    int  `json:"steps"`
	Animated bool `json:"animated"`
}

func (g *sceneStore) add(scene picture.Scene, animated bool) (shownScene, error) {
	whole, err := frameOf(scene, picture.Whole)
	if err != nil {
		return shownScene{}, err
	}
	if g.last++; g.last > keptScenes {
		g.scenes.Delete(g.last - keptScenes)
	}
	g.scenes.Store(g.last, scene)
	return shownScene{whole, g.last, scene.Steps(), animated}, nil
}

func (g *sceneStore) setLive(scene picture.Scene) { g.scenes.Store(liveNumber, scene) }

func (g *sceneStore) scene(number int) (picture.Scene, error) {
	if kept, _ := g.scenes.Load(number); kept != nil {
		return kept.(picture.Scene), nil
	}
	return nil, errors.New("that picture is no longer kept; run its code again")
}

func (g *sceneStore) frame(number, step int) (frame, error) {
	scene, err := g.scene(number)
	if err != nil {
		return frame{}, err
	}
	if step < 0 || step >= scene.Steps() {
		step = picture.Whole
	}
	return frameOf(scene, step)
}

func frameOf(scene picture.Scene, taken int) (frame, error) {
	var svg strings.Builder
	err := picture.WriteFrame(&svg, scene, taken)
	return frame{svg.String(), picture.Counts(scene, taken)}, err
}

// A still is a scene whose whole is the picture at one of its steps.
type still struct {
	picture.Scene
	taken int
}

func (s still) LayOut(d *picture.Drawing) {
	s.Scene.LayOut(d)
	draw := d.Draw
	d.Draw = func(on picture.Canvas, _ int) { draw(on, s.taken) }
}

// export returns the contents of a picture file with that name. Unless it is an animation, it shows that step.
func (g *sceneStore) export(number, step int, filename string) ([]byte, error) {
	scene, missing := g.scene(number)
	format, unknown := picture.FormatOf(filename)
	if err := errors.Join(missing, unknown); err != nil {
		return nil, err
	}
	if format != picture.GIF && step >= 0 && step < scene.Steps() {
		scene = still{scene, step}
	}
	var file bytes.Buffer
	err := picture.Write(context.Background(), &file, scene, format)
	return file.Bytes(), err
}
