import { mount } from 'svelte';
import '../../../src/theme/base.css';
import { applyTheme } from '../../../src/theme/palette.ts';
import TwoGames from './TwoGames.svelte';

applyTheme(document.documentElement);
mount(TwoGames, { target: document.body });
