// Calls a Go solution; languages.hpp describes the protocol. Each build starts with an empty cache,
// so it imports as little as it can. The audit adds auditAsk to the solution.
package main

import auditSystem "syscall"

type auditNumber interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

type auditQuestion struct {
	rows, columns int
	digits        []byte
}

func auditGrid[Cell auditNumber](q auditQuestion, board int) [][]Cell {
	grid := make([][]Cell, q.rows)
	for row := range grid {
		grid[row] = make([]Cell, q.columns)
		for column := range grid[row] {
			grid[row][column] = Cell(q.digits[(board*q.rows+row)*q.columns+column] - '0')
		}
	}
	return grid
}

func auditBoard[Cell, Answer auditNumber](solve func([][]Cell) Answer, q auditQuestion) int64 {
	return int64(solve(auditGrid[Cell](q, 0)))
}

func auditPair[Size, Cell, Answer auditNumber](
	solve func(Size, Size, [][]Cell, [][]Cell) Answer, q auditQuestion) int64 {
	return int64(solve(Size(q.rows), Size(q.columns), auditGrid[Cell](q, 0), auditGrid[Cell](q, 1)))
}

func auditDigits(number uint64) string {
	last := string(rune('0' + number%10))
	if number < 10 {
		return last
	}
	return auditDigits(number/10) + last
}

func auditAnswer(line []byte) string {
	var q auditQuestion
	for _, size := range []*int{&q.rows, &q.columns} {
		for ; line[0] != ' '; line = line[1:] {
			*size = 10**size + int(line[0]-'0')
		}
		line = line[1:]
	}
	q.digits = line
	answer := auditAsk(q)
	if answer < 0 {
		return "-" + auditDigits(uint64(-answer))
	}
	return auditDigits(uint64(answer))
}

func main() {
	auditSystem.Write(3, []byte("ready\n"))
	var line []byte
	buffer := make([]byte, 1<<16)
	for {
		size, _ := auditSystem.Read(4, buffer)
		if size <= 0 {
			return
		}
		for _, letter := range buffer[:size] {
			if line = append(line, letter); letter == '\n' {
				auditSystem.Write(3, []byte(auditAnswer(line)+"\n"))
				line = line[:0]
			}
		}
	}
}
