fn main() {
    arena::main();
}
