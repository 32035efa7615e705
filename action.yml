name: worksheets
description: Turn magic-square configs into a web page of PDFs, with no pupils' names and no answers.
inputs:
  config:
    description: The config files, one on each line.
    default: worksheets.yaml
  out:
    description: The folder to write.
    default: site
  seed:
    description: Replaces the configs' seed, such as with the ISO week.
    default: ""
  keys:
    description: Set to true to publish the answer keys too.
    default: "false"
runs:
  using: composite
  steps:
    - uses: actions/setup-go@v7
      with:
        go-version: 1.27.x
        check-latest: true # patch releases mend the picture and archive readers
        cache: false
    - name: Build worksheets
      shell: bash
      run: CGO_ENABLED=0 go build -C "$GITHUB_ACTION_PATH" -trimpath -o "$RUNNER_TEMP/worksheets" ./cmd/worksheets
    - name: Write the site
      shell: bash
      # Inputs go through the environment, so that they are never run as commands.
      env:
        CONFIG: ${{ inputs.config }}
        OUT: ${{ inputs.out }}
        SEED: ${{ inputs.seed }}
        KEYS: ${{ inputs.keys }}
      run: |
        arguments=("--out=$OUT" "--keys=${KEYS:-false}")
        if [ -n "$SEED" ]; then arguments+=("--seed=$SEED"); fi
        arguments+=(--)
        while IFS= read -r path; do
          if [ -n "$path" ]; then arguments+=("$path"); fi
        done <<< "$CONFIG"
        "$RUNNER_TEMP/worksheets" site "${arguments[@]}"
