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
	lock   sync.Mutex
	scenes map[int]picture.Scene
	last   int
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
	g.lock.Lock()
	defer g.lock.Unlock()
	if g.last++; g.last > keptScenes {
		delete(g.scenes, g.last-keptScenes)
	}
	g.scenes[g.last] = scene
	return shownScene{whole, g.last, scene.Steps(), animated}, nil
}

func (g *sceneStore) setLive(scene picture.Scene) {
	g.lock.Lock()
	defer g.lock.Unlock()
	g.scenes[liveNumber] = scene
}

func (g *sceneStore) scene(number int) (picture.Scene, error) {
	g.lock.Lock()
	defer g.lock.Unlock()
	if g.scenes[number] == nil {
		return nil, errors.New("that picture is no longer kept; run its code again")
	}
	return g.scenes[number], nil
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
