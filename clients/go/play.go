// Plays a whole game, Hard against Normal, and shows how a refusal is read.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"strings"

	fourcast "game/fourcast"
)

func main() {
	config := fourcast.NewConfiguration()
	config.Servers[0].URL = "http://127.0.0.1:8080"
	if url := os.Getenv("FOURCAST_URL"); url != "" {
		config.Servers[0].URL = url
	}
	if key := os.Getenv("FOURCAST_API_KEY"); key != "" {
		config.AddDefaultHeader("Authorization", "Bearer "+key)
	}
	game, ctx := fourcast.NewAPIClient(config).GameAPI, context.Background()

	state, _, err := game.GetState(ctx).StateRequest(fourcast.StateRequest{}).Execute()
	if err != nil {
		log.Fatal(err)
	}
	for state.Status == fourcast.IN_PROGRESS {
		level := fourcast.NORMAL
		if state.GetToMove() == fourcast.FIRST {
			level = fourcast.HARD
		}
		answer, _, err := game.ChooseMove(ctx).MoveRequest(fourcast.MoveRequest{Moves: state.Moves, Level: &level}).Execute()
		if err != nil {
			log.Fatal(err)
		}
		state = &answer.State
	}
	fmt.Println(strings.Join(state.Board, "\n"))
	fmt.Printf("Game over: %s after %s\n", state.Status, state.GetMoves())

	_, _, err = game.ChooseMove(ctx).MoveRequest(fourcast.MoveRequest{Moves: state.Moves}).Execute()
	var refusal *fourcast.GenericOpenAPIError
	if errors.As(err, &refusal) {
		if problem, ok := refusal.Model().(fourcast.Problem); ok {
			fmt.Printf("One more move: %s\n", problem.Code)
		}
	}
}
