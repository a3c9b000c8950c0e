// The engine on small pieces of IR: it finds each kind of undefined behaviour on just the inputs
// that have it, and gives no verdict on what it does not model.

#include <gtest/gtest.h>
#include <unistd.h>

#include <array>
#include <filesystem>
#include <fstream>

#include "engine/machine.hpp"
#include "engine/unknown.hpp"

namespace chessboard::compiled {
namespace {

/// Runs a body that sets %r from the byte %x. Returns on how many of the 256 bytes it may fail.
std::uint64_t faulty_inputs(const std::string& body) {
  const std::array file{testing::TempDir() + "engine_test_" + std::to_string(getpid()) + ".ll"};
  std::ofstream(file[0]) << R"(
    target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
    @table = constant [4 x i8] c"abcd"
    declare ptr @malloc(i64)
    declare void @free(ptr)
    declare i32 @putchar(i32)
    declare i8 @unheard_of()
    define i8 @f(ptr %given) {
    start:
      %x = load i8, ptr %given
      %wide = zext i8 %x to i64
    )" << body << "\nret i8 %r\n}\n";
  Program program(file);
  std::filesystem::remove(file[0]);
  begin_run();
  const std::array byte{Word::of(8, [](unsigned /*index*/) { return Bit::input(); })};
  return (~run(program, "f", byte).returned.for_certain()).count().getZExtValue();
}

using Counts = std::initializer_list<std::pair<const char*, std::uint64_t>>;

void expect_faulty_inputs(Counts counts) {
  for (const auto& [body, count] : counts) {
    EXPECT_EQ(faulty_inputs(body), count) << body;
  }
}

TEST(Engine, HoldsArithmeticToItsFlags) {
  expect_faulty_inputs({
      {"%r = add i8 %x, 3", 0},
      {"%r = add nsw i8 %x, 3", 3},
      {"%r = add nuw i8 %x, 5", 5},
      {"%r = sub nsw i8 0, %x", 1},
      {"%r = sub nuw i8 9, %x", 246},
      {"%r = mul nuw i8 %x, 3", 170},
      {"%r = mul nsw i8 %x, -3", 171},
      {"%r = shl i8 1, %x", 248},
      {"%r = shl nuw i8 %x, 2", 192},
      {"%r = shl nsw i8 %x, 1", 128},
      {"%r = lshr exact i8 %x, 2", 192},
      {"%r = udiv i8 7, %x", 1},
      {"%r = sdiv i8 -128, %x", 2},
      {"%r = udiv exact i8 %x, 3", 170},
      {"%r = or disjoint i8 %x, 3", 192},
      {"%w = zext nneg i8 %x to i16\n %r = trunc i16 %w to i8", 128},
      {"%n = trunc nuw i8 %x to i4\n %r = zext i4 %n to i8", 240},
      {"%r = call i8 @llvm.abs.i8(i8 %x, i1 true)", 1},
      {"%r = call i8 @llvm.cttz.i8(i8 %x, i1 true)", 1},
      {"%r = load i8, ptr %given, !range !{i8 0, i8 2}", 254},
      {"%r = call range(i8 0, 4) i8 @llvm.ctpop.i8(i8 %x)", 163},
  });
}

TEST(Engine, PoisonIsAFaultOnlyWhereItIsActedOn) {
  expect_faulty_inputs({
      {"%p = add nuw i8 %x, 5\n %r = add i8 %x, 0", 0},
      {"%p = add nuw i8 %x, 5\n %r = freeze i8 %p", 0},
      {"%p = add nuw i8 %x, 5\n %c = icmp ult i8 %x, 253\n %r = select i1 %c, i8 %p, i8 0", 2},
      {"%p = add nuw i8 %x, 5\n %r = and i8 %p, 0", 5},
  });
}

TEST(Engine, FindsFaultsOfMemory) {
  expect_faulty_inputs({
      {"%p = getelementptr i8, ptr @table, i64 %wide\n %r = load i8, ptr %p", 252},
      {"%p = getelementptr inbounds i8, ptr @table, i64 %wide\n %r = ptrtoint ptr %p to i8", 251},
      {"store i8 %x, ptr @table\n %r = add i8 0, 0", 256},
      {"%r = load i8, ptr null", 256},
      {"%p = alloca i8\n %r = load i8, ptr %p", 256},
      {"%p = alloca [2 x i8]\n %r = load i8, ptr %p", 256},
      {"%p = call ptr @malloc(i64 300)\n %q = getelementptr i8, ptr %p, i64 %wide\n"
       "store i32 0, ptr %q, align 4\n %r = load i8, ptr %q",
       192},
      {"%p = call ptr @malloc(i64 1)\n store i8 0, ptr %p\n call void @free(ptr %p)\n"
       "%r = load i8, ptr %p",
       256},
      {"%p = call ptr @malloc(i64 1)\n call void @free(ptr %p)\n call void @free(ptr %p)\n"
       "%r = add i8 0, 0",
       256},
  });
}

TEST(Engine, FindsFaultsOfControl) {
  expect_faulty_inputs({
      {"switch i8 %x, label %end [i8 3, label %no i8 9, label %no]\n no: unreachable\n"
       "end: %r = add i8 0, 0",
       2},
      {"br label %loop\n loop: %r = phi i8 [%x, %start], [%next, %loop]\n %next = add i8 %r, 0\n"
       "%stuck = icmp eq i8 %next, 7\n br i1 %stuck, label %loop, label %end\n end:",
       1},
      {"%c = icmp ne i8 %x, 0\n call void @llvm.assume(i1 %c)\n %r = add i8 0, 0", 1},
  });
}

TEST(Engine, WhatPrintingReturnsMayBeAnything) {
  const std::string printed = "%n = call i32 @putchar(i32 10)\n %any = trunc i32 %n to i8\n";
  EXPECT_EQ(faulty_inputs(printed + "%r = add i8 %x, 0"), 0U);
  EXPECT_EQ(faulty_inputs(printed + "%r = udiv i8 7, %any"), 256U);
}

// The fuzz target cannot hold these to the processor, which may lack them.
TEST(Engine, ComputesX86InstructionsAsTheirManualSays) {
  const auto differing = [](const std::string& sets_got_and_right) {
    return faulty_inputs(sets_got_and_right +
                         "\n %same = icmp eq i64 %got, %right\n call void @llvm.assume(i1 %same)\n"
                         "%r = add i8 0, 0");
  };
  // On F0, CC and AA, ternary logic gives back its table.
  for (int table = 0; table < 256; ++table) {
    EXPECT_EQ(differing("%v = call <2 x i64> @llvm.x86.avx512.pternlog.q.128(<2 x i64> splat (i64 "
                        "240), <2 x i64> splat (i64 204), <2 x i64> splat (i64 170), i32 " +
                        std::to_string(table) +
                        ")\n %lane = extractelement <2 x i64> %v, i32 1\n"
                        "%got = and i64 %lane, 255\n %right = add i64 0, " +
                        std::to_string(table)),
              0U)
        << table;
  }
  EXPECT_EQ(differing("%count = or i64 %wide, 256\n"
                      "%got = call i64 @llvm.x86.bmi.bzhi.64(i64 -3, i64 %count)\n"
                      "%high = shl i64 -1, %wide\n %low = xor i64 %high, -1\n"
                      "%cut = and i64 -3, %low\n %fits = icmp ult i64 %wide, 64\n"
                      "%right = select i1 %fits, i64 %cut, i64 -3"),
            0U);
}

bool has_no_verdict(const std::string& body) {
  try {
    faulty_inputs(body);
  } catch (const Unknown&) {
    return true;
  }
  return false;
}

TEST(Engine, GivesNoVerdictOnWhatItDoesNotModel) {
  for (const char* body : {
           "%r = call i8 @unheard_of()",
           R"(%r = call i8 asm "", "=r"())",
           "%r = atomicrmw add ptr %given, i8 1 seq_cst",
           "%r = call i8 @llvm.sadd.sat.i8(i8 %x, i8 1)",
           "%m = call i32 @llvm.x86.sse2.pmovmskb.128(<16 x i8> zeroinitializer)\n"
           "%r = trunc i32 %m to i8",
           "%s = fadd fast float 1.0, 2.0\n %r = fptoui float %s to i8",
           "%c = trunc i8 %x to i1\n %s = select nnan i1 %c, float 1.0, float 2.0\n"
           "%r = fptoui float %s to i8",
           "%r = extractelement <2 x i8> zeroinitializer, i8 %x",
           "%c = trunc i8 %x to i1\n br i1 %c, label %a, label %b\n a: br label %b\n"
           "b: br i1 %c, label %end, label %a\n end: %r = add i8 0, 0",
       }) {
    EXPECT_TRUE(has_no_verdict(body)) << body;
  }
}

}  // namespace
}  // namespace chessboard::compiled
