// The whole public interface.
#pragma once

#include <chessroute/board.hpp>
#include <chessroute/distances.hpp>
#include <chessroute/error.hpp>
#include <chessroute/geometry.hpp>
#include <chessroute/json.hpp>
#include <chessroute/language.hpp>
#include <chessroute/notation.hpp>
#include <chessroute/pictures.hpp>
#include <chessroute/piece.hpp>
#include <chessroute/position.hpp>
#include <chessroute/query.hpp>
#include <chessroute/routes.hpp>
#include <chessroute/solver.hpp>
