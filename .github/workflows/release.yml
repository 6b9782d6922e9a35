name: Release

on:
  push:
    tags: ["v*"]
  release:
    types: [released]

env:
  QUERMESSE_SITE: ${{ vars.QUERMESSE_SITE || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}
  QUERMESSE_DOWNLOADS: ${{ github.server_url }}/${{ github.repository }}/releases

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  unix:
    if: github.event_name == 'push'
    strategy:
      matrix:
        include:
          # Built on Debian 12, the program runs with glibc 2.34, whatever the runner has.
          - { os: ubuntu-latest, container: "rust:bookworm" }
          - { os: macos-26 }
          - { os: macos-26-intel }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup update --no-self-update stable && rustup default stable
      - run: scripts/release
      - name: Play a round with what was packed
        run: |
          tar -xzf target/quermesse-*.tar.gz --strip-components 1 -C "$RUNNER_TEMP"
          cd "$RUNNER_TEMP"
          ./quermesse --dados dados bingo demo
          ./quermesse --dados dados bingo sortear demo --ate-o-fim
      # The program's header says only what the linker was told, so SQLite's is read too.
      - name: Check that it was built for macOS 11
        if: runner.os == 'macOS'
        run: |
          for file in "$RUNNER_TEMP/quermesse" "$(find target/release -name libsqlite3.a)"; do
            oldest=$(otool -l "$file" | awk '$1 == "minos" { print $2 }' | sort -u)
            echo "$file needs macOS $oldest"
            [[ $oldest == 11.0 ]] || exit 1
          done
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: target/quermesse-*.tar.gz
          if-no-files-found: error

  # Built from Linux, like the program that scripts/wine tests.
  windows:
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup update --no-self-update stable && rustup default stable
      - run: rustup target add x86_64-pc-windows-gnu
      - run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64
      - run: scripts/release windows
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: target/quermesse-*.zip
          if-no-files-found: error

  play-on-windows:
    needs: windows
    runs-on: windows-latest
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: windows
      - run: |
          7z x quermesse-*.zip
          ./quermesse.exe --dados dados bingo demo
          ./quermesse.exe --dados dados bingo sortear demo --ate-o-fim

  publish:
    needs: [unix, play-on-windows]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft quermesse-*
        env:
          GH_TOKEN: ${{ github.token }}

  # Once the draft is published, so that the site's backups never need a program that nobody can get.
  site:
    if: github.event_name == 'release'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup update --no-self-update stable && rustup default stable
      - run: sudo apt-get update && sudo apt-get install -y clang llvm
      - run: scripts/release site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/site
      - id: deploy
        uses: actions/deploy-pages@v5
