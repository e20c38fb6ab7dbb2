import { type CSSVariablesResolver, createTheme } from '@mantine/core';

/** Buttons are ink, so that red is left to the stop button and to what is urgent. */
export const theme = createTheme({
  fontFamily:
    '-apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif',
  primaryColor: 'gray',
  primaryShade: 9,
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  colors: {
    gray: [
      '#fafaf9',
      '#f5f5f4',
      '#eeedeb',
      '#e4e2df',
      '#d6d3d1',
      '#a8a29e',
      '#78716c',
      '#57534e',
      '#44403c',
      '#292524',
    ],
  },
  headings: {
    fontWeight: '650',
    sizes: { h1: { fontSize: '1.375rem' }, h2: { fontSize: '1.0625rem' }, h3: { fontSize: '0.9375rem' } },
  },
  components: {
    Anchor: {
      defaultProps: {
        c: 'var(--accent)',
        inherit: true,
        underline: 'always',
        style: { textUnderlineOffset: 3, textDecorationColor: '#b93c0b55' },
      },
    },
    Badge: { defaultProps: { variant: 'light', radius: 'sm', tt: 'none', fw: 600, lts: 0, flex: 'none' } },
    Paper: { defaultProps: { withBorder: true } },
    SegmentedControl: { styles: { label: { paddingInline: 10 } } },
    Table: { defaultProps: { verticalSpacing: 'xs' } },
    Text: { defaultProps: { size: 'sm' } },
  },
});

/** The library's own greys, greens and ambers are too faint to read. */
export const variables: CSSVariablesResolver = () => ({
  variables: {},
  dark: {},
  light: {
    '--mantine-color-text': '#1c1917',
    '--mantine-color-dimmed': '#68625d',
    '--mantine-color-placeholder': '#78716c',
    '--mantine-color-gray-filled-hover': '#44403c',
    '--mantine-color-green-light-color': '#166534',
    '--mantine-color-yellow-light-color': '#854d0e',
    '--mantine-color-red-light-color': '#b91c1c',
  },
});
